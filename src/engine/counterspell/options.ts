import { wayToCast } from '../casting/payment-choice.ts';
import { buildOf } from '../creature/build.ts';
import { dispelOf } from '../effects/dispel.ts';
import type { Ending, Play } from '../play.ts';
import type { CounterOption } from '../result/status.ts';
import type { Step } from '../schema/steps.ts';
import { spellsAtTable } from '../spell/look-up.ts';
import { hasIdentified, howItCounters, isSpellcasting } from './matching.ts';

const SUREST_FIRST: readonly CounterOption['how'][] = ['same', 'opposite', 'improved', 'dispel'];

/** What a creature could counter a casting with, from what it has left. */
export function counterOptions(play: Play, step: Step<'counters'>): Ending {
  const { state } = play;
  const creature = play.creature(step.who);
  const against = step.against ?? creature.readied?.against;
  if (against === undefined) return { reason: 'not-readied' };
  const { pending } = play.creature(against);
  if (!pending) return { reason: 'not-casting', who: against };
  const build = buildOf(creature.sheet);
  const enemy = play.spell(pending.casting.spell.id);
  const enemyLevel = pending.casting.spell.level;
  const spells = isSpellcasting(pending.casting.via) && !pending.countered ? spellsAtTable(state, play.spells) : [];
  const found: { option: CounterOption; level: number }[] = [];
  for (const spell of spells.filter((any) => howItCounters(build, any, Infinity, enemy, enemyLevel))) {
    for (const caster of build.casters) {
      const cast = wayToCast(state, creature, caster, spell);
      if (!cast || !isSpellcasting(cast.plan.casting.via)) continue;
      const { level, rangeFeet } = cast.plan.casting.spell;
      const sure = howItCounters(build, spell, level, enemy, enemyLevel);
      const identified = hasIdentified(pending, creature.id);
      const how = sure && !identified && dispelOf(spell) ? 'dispel' : sure;
      if (!how) continue;
      const needsIdentify = how !== 'dispel' && !identified;
      const range = rangeFeet !== undefined && { rangeFeet };
      found.push({ level, option: { spell: spell.id, as: caster.id, how, needsIdentify, ...range, ...cast.way } });
    }
  }
  found.sort((a, b) => SUREST_FIRST.indexOf(a.option.how) - SUREST_FIRST.indexOf(b.option.how) || a.level - b.level);
  play.result.counters = found.map(({ option }) => option);
  return 'done';
}
