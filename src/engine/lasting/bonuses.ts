import { CONDITION_RULES } from '../data/conditions.ts';
import { bonusesOf } from '../effects/bonus.ts';
import { conditionsOf } from '../effects/condition.ts';
import type { Origin } from '../result/terms.ts';
import type { Effect } from '../state/effect.ts';
import { type Condition, SAVES, type Statistic } from '../vocabulary.ts';
import type { Suppression } from './combining.ts';
import type { SourcedBonus } from './stacking.ts';

function originOf(effect: Effect): Origin {
  return { reason: effect.isSpell ? 'spell' : 'effect', source: effect.source };
}

export function conditionBonuses(condition: Condition): SourcedBonus[] {
  const { penalties = {}, degreeOf = condition } = CONDITION_RULES[condition] ?? {};
  return Object.entries(penalties).map(([to, value]) => ({
    to: to as Statistic,
    type: 'untyped',
    value,
    reason: 'condition',
    source: condition,
    root: degreeOf,
  }));
}

/** All that the effects give, with the penalties of the conditions that they bring. */
export function effectBonuses(
  effects: readonly Effect[],
  suppressed: ReadonlyMap<Effect, Suppression>,
): SourcedBonus[] {
  const bonuses: SourcedBonus[] = [];
  const conditions = new Set<Condition>();
  for (const effect of effects) {
    const by = suppressed.get(effect)?.by;
    const { reason, source } = originOf(effect);
    const beatenBy = by && originOf(by);
    for (const { to, type, value, when, against } of bonusesOf(effect))
      bonuses.push({ to, type, value, when, against, reason, source, beatenBy });
    if (!by) for (const condition of conditionsOf(effect)) conditions.add(condition);
  }
  return [...bonuses, ...[...conditions].flatMap(conditionBonuses)];
}

/** By statistic. A bonus to `saves` goes to each of the three. */
export function byStatistic<B extends SourcedBonus>(bonuses: readonly B[]): Map<Statistic, B[]> {
  const sorted = new Map<Statistic, B[]>();
  for (const bonus of bonuses) {
    for (const to of bonus.to === 'saves' ? SAVES : [bonus.to]) {
      const others = sorted.get(to);
      if (others) others.push(bonus);
      else sorted.set(to, [bonus]);
    }
  }
  return sorted;
}
