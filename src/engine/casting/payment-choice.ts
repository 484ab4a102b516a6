import type { Caster } from '../creature/casters.ts';
import { knowledgeOf } from '../creature/knowledge.ts';
import { isRefusal } from '../result/refusal.ts';
import { rulesOf } from '../rule-set.ts';
import type { CastFields } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import type { Creature, State } from '../state/state.ts';
import { type CastPlan, planCast } from './plan.ts';

/** What a step must add to spend something other than the plain copy or slot. */
export type PaymentChoice = Pick<CastFields, 'metamagic' | 'slotLevel' | 'sacrifice' | 'bondedObject'>;

/** The cheapest way in which a class could cast a spell now, from what it has left. */
export function wayToCast(
  state: State,
  creature: Creature,
  caster: Caster,
  spell: Spell,
): { way: PaymentChoice; plan: CastPlan } | undefined {
  const knowledge = knowledgeOf(caster, spell);
  if (typeof knowledge === 'string' || knowledge.level > caster.maxSpellLevel) return undefined;
  for (const way of [{}, ...(rulesOf(state).otherPayments?.(creature, caster, spell) ?? [])]) {
    const plan = planCast(state, creature, spell, { who: creature.id, spell: spell.id, as: caster.id, ...way });
    if (!isRefusal(plan)) return { way, plan };
  }
  return undefined;
}
