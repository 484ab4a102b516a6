import { factorOf, featsOf } from '../casting/metamagic.ts';
import type { Play } from '../play.ts';
import type { Amount, AmountRule, SpellFigures } from '../result/result.ts';
import { total } from '../result/terms.ts';
import type { SpellDice } from '../spell/mechanics.ts';
import { diceAt } from '../spell/payload.ts';

/** What a sum of the dice comes to. Maximized and empowered, it is the maximum plus half of a roll. */
export function amountOf({ count, sides, plus, factor, maximized, extra, halved }: AmountRule, rolled: number): number {
  const normal = rolled + plus;
  const whole = Math.max(0, (maximized ? count * sides + plus : normal) + Math.floor(normal * (factor - 1)) + extra);
  return halved ? Math.floor(whole / 2) : whole;
}

/** Whether the dice change anything. */
function isRolled({ count, maximized, factor }: AmountRule): boolean {
  return count > 0 && (!maximized || factor !== 1);
}

/** What Empower and Maximize Spell do to anything that is rolled. */
export function rollScale(metamagic: readonly string[]): Pick<AmountRule, 'factor' | 'maximized'> {
  const feats = featsOf(metamagic);
  return { factor: factorOf(feats, 'amount'), maximized: feats.some((feat) => feat.maximizes) };
}

/** S7, S11. Empower and Maximize reach only what is rolled; `withExtra` adds what a spell gets once. */
export function amountRule(dice: SpellDice, figures: SpellFigures, strikes: number, withExtra: boolean): AmountRule {
  const feats = featsOf(figures.metamagic);
  const { count, plus } = diceAt(dice, figures.casterLevel, feats, strikes);
  return {
    count,
    sides: dice.sides,
    plus,
    heals: dice.heals === true,
    ...rollScale(count > 0 ? figures.metamagic : []),
    extra: withExtra && !dice.heals && figures.damageTerms ? total(figures.damageTerms) : 0,
    halved: false,
  };
}

export function amountFrom(rule: AmountRule, rolled: number, target: string | undefined): Amount {
  const { count, sides, plus, heals, factor, maximized, extra, halved } = rule;
  return { target, count, sides, plus, heals, factor, maximized, extra, halved, rolled, total: amountOf(rule, rolled) };
}

export function rollDice(play: Play, rule: AmountRule, id: string, target: string | undefined): number {
  const { count, sides } = rule;
  if (!isRolled(rule)) return count * sides;
  return play.dice.sum(target === undefined ? { id, count, sides } : { id, count, sides, target });
}

export function dieIdOf({ heals }: AmountRule): string {
  return heals ? 'healing' : 'damage';
}

export function rollAmount(play: Play, rule: AmountRule, target: string | undefined): Amount {
  return amountFrom(rule, rollDice(play, rule, dieIdOf(rule), target), target);
}
