import { isRoll } from '../effects/damage.ts';
import type { Impact, Landing } from '../effects/impact.ts';
import { mainRoll, usualOperations } from '../effects/operation.ts';
import type { Amount } from '../result/result.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import { amountRule, rollAmount } from './amounts.ts';

/** Rays and missiles go as the table says, and the rest evenly to the other targets, first ones first. */
export function shareStrikes({ spell, figures, aim }: Landing, impacts: readonly Impact[]): readonly Impact[] {
  const all = mainRoll(spell, aim.version)?.strikes;
  if (all === undefined) return impacts;
  let left = atCasterLevel(all, figures.casterLevel);
  const take = (wanted: number): number => {
    const taken = Math.min(wanted, left);
    left -= taken;
    return taken;
  };
  const stated = impacts.map(({ target }) => target?.strikes && take(target.strikes));
  let sharing = stated.filter((taken) => taken === undefined).length;
  return impacts.map((impact, index) => ({ ...impact, strikes: stated[index] ?? take(Math.ceil(left / sharing--)) }));
}

/** With no target named: one roll for each ray, or one for the whole spell. */
export function untargetedAmounts({ play, spell, figures, aim }: Landing): Amount[] {
  const amounts: Amount[] = [];
  for (const { kind, amount, strikes = 1 } of usualOperations(spell, aim.version, 'cast').filter(isRoll)) {
    const all = atCasterLevel(strikes, figures.casterLevel);
    const [rolls, each] = figures.strikes === undefined ? [1, all] : [all, 1];
    for (let ray = 0; ray < rolls; ray++)
      amounts.push(rollAmount(play, amountRule({ kind, amount }, figures, each, ray === 0), undefined));
  }
  return amounts;
}
