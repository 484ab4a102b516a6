import type { Caster } from '../creature/casters.ts';
import { knowledgeOf } from '../creature/knowledge.ts';
import { convertsTo } from '../effects/markers.ts';
import { isRefusal } from '../result/refusal.ts';
import type { CastFields } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import { type Creature, type State, slotsOf } from '../state/state.ts';
import type { CastPlan } from './attempt.ts';
import { planCast } from './refusals.ts';

/** What a step must add to spend something other than the plain copy or slot. */
export type Way = Pick<CastFields, 'metamagic' | 'slotLevel' | 'sacrifice' | 'bondedObject'>;

function* waysToPay(state: State, creature: Creature, caster: Caster, spell: Spell): Generator<Way> {
  yield {};
  if (state.rules !== 'standard') return;
  const ready = slotsOf(creature, caster.id)
    .uses.filter((use) => use.spentAt === undefined)
    .sort((a, b) => a.level - b.level);
  for (const { copy } of ready) if (copy?.spell === spell.id && copy.metamagic) yield { metamagic: copy.metamagic };
  if (caster.rules.casting !== 'prepared' || caster.entry.castsUnprepared)
    for (let slotLevel = 1; slotLevel <= caster.maxSpellLevel; slotLevel++) yield { slotLevel };
  if (convertsTo(spell, caster.converts)) for (const { copy } of ready) if (copy) yield { sacrifice: copy.spell };
  if (caster.entry.bondedObject) yield { bondedObject: true };
}

/** The cheapest way in which a class could cast a spell now, from what it has left. */
export function wayToCast(
  state: State,
  creature: Creature,
  caster: Caster,
  spell: Spell,
): { way: Way; attempt: CastPlan } | undefined {
  const knowledge = knowledgeOf(caster, spell);
  if (typeof knowledge === 'string' || knowledge.level > caster.maxSpellLevel) return undefined;
  for (const way of waysToPay(state, creature, caster, spell)) {
    const attempt = planCast(state, creature, spell, { who: creature.id, spell: spell.id, as: caster.id, ...way });
    if (!isRefusal(attempt)) return { way, attempt };
  }
  return undefined;
}
