import * as v from 'valibot';
import { amountFrom, amountRule, rollSum } from '../landing/amounts.ts';
import { formula, scaled } from '../spell/formula.ts';
import { operation } from './common.ts';
import { creatureIn, type Impact, type Landing } from './impact.ts';
import { touchOf } from './touch.ts';

const fields = {
  amount: formula(0, 10_000),
  /** The amount is that of one of so many rays or missiles, which the caster shares among the targets. */
  strikes: v.optional(scaled(0, 100)),
};
export const damage = operation('damage', fields);
export const heal = operation('heal', fields);
export type Roll = v.InferOutput<typeof damage | typeof heal>;

export function isRoll(one: { readonly kind: string }): one is Roll {
  return one.kind === 'damage' || one.kind === 'heal';
}

/** An area's dice are rolled once for everyone in it; a touch's, a ray's or a missile's for each target. */
export function deal(landing: Landing, impact: Impact, roll: Roll): undefined {
  const { play, spell, figures, rolls } = landing;
  const who = creatureIn(impact);
  const share = roll.strikes === undefined ? 1 : (impact.strikes ?? 0);
  if (who === undefined || share === 0) return;
  const touch = touchOf(spell) !== undefined;
  const alone = touch || roll.strikes !== undefined;
  // A critical hit doubles one strike; healing has none.
  const critical = touch && impact.target?.touch === 'critical' && roll.kind === 'damage' ? 1 : 0;
  const amounts = play.result.amounts ?? [];
  const rule = amountRule(roll, figures, share + critical, !alone || amounts.length === 0);
  const key = `${impact.operations.filter(isRoll).indexOf(roll)} ${rule.count}d${rule.sides}`;
  const rolled = (alone ? undefined : rolls.get(key)) ?? rollSum(play, rule, alone ? who : undefined);
  rolls.set(key, rolled);
  play.result.amounts = [...amounts, amountFrom(rule, rolled, who)];
}
