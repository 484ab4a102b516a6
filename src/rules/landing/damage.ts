import type { Play } from '../play.ts';
import type { Amount } from '../result/result.ts';
import type { SpellDice } from '../spell/mechanics.ts';
import { payloadOf } from '../spell/payload.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import { amountFrom, amountRule, dieIdOf, rollAmount, rollDice } from './amounts.ts';
import type { Arrival } from './arrival.ts';
import type { Fate } from './defences.ts';

/** Rays and missiles go as the table says, and the rest evenly to the other targets, first ones first. */
function shareStrikes(fates: readonly Fate[], strikes: number): number[] {
  let left = strikes;
  const stated = fates.map(({ target }) => {
    const taken = target.strikes === undefined ? undefined : Math.min(target.strikes, left);
    left -= taken ?? 0;
    return taken;
  });
  let sharing = stated.filter((taken) => taken === undefined).length;
  return stated.map((taken) => {
    if (taken !== undefined) return taken;
    const share = Math.ceil(left / sharing--);
    left -= share;
    return share;
  });
}

/** With no target named: one roll for each ray, or one for the whole spell. */
export function untargetedAmounts(play: Play, { spell, figures, aim }: Arrival): Amount[] | undefined {
  const { dice } = payloadOf(spell, aim.version);
  if (!dice || dice.later) return undefined;
  if (figures.strikes === undefined)
    return [
      rollAmount(
        play,
        amountRule(dice, figures, atCasterLevel(dice.strikes ?? 1, figures.casterLevel), true),
        undefined,
      ),
    ];
  return Array.from({ length: figures.strikes }, (_, ray) =>
    rollAmount(play, amountRule(dice, figures, 1, ray === 0), undefined),
  );
}

/** An area's dice are rolled once for everyone in it; a touch's, a ray's or a missile's for each target. */
export function amountsOn(play: Play, { spell, figures, aim }: Arrival, fates: readonly Fate[]): Amount[] {
  const { strikes } = payloadOf(spell, aim.version).dice ?? {};
  const touch = spell.mechanics?.touch !== undefined;
  const shares = strikes === undefined ? undefined : shareStrikes(fates, atCasterLevel(strikes, figures.casterLevel));
  const shared = new Map<string, number>();
  const amounts: Amount[] = [];
  fates.forEach(({ target, payload, halved }, index) => {
    const dice: SpellDice | undefined = payload.dice;
    const share = shares?.[index] ?? 1;
    if (!dice || dice.later || share === 0) return;
    const alone = touch || shares !== undefined;
    // A critical hit doubles one strike; healing has none.
    const critical = touch && target.touch === 'critical' && !dice.heals ? 1 : 0;
    const rule = { ...amountRule(dice, figures, share + critical, !alone || amounts.length === 0), halved };
    const key = `${rule.count}d${rule.sides}`;
    const rolled =
      (alone ? undefined : shared.get(key)) ?? rollDice(play, rule, dieIdOf(rule), alone ? target.id : undefined);
    shared.set(key, rolled);
    amounts.push(amountFrom(rule, rolled, target.id));
  });
  return amounts;
}
