import { ALWAYS_ZERO, convolved, type Distribution, mapped, meanOf, mixed, sumOfDice } from '../dice/distribution.ts';
import { TooComplex } from '../dice/enumerate.ts';
import { fractionOf, fractionsOver, sumOf } from '../dice/fraction.ts';
import { amountOf } from '../rules/landing/amounts.ts';
import { dispelOf } from '../rules/operations/dispel.ts';
import { mainRoll } from '../rules/operations/operation.ts';
import { touchOf } from '../rules/operations/touch.ts';
import type { AmountRule, Result, TargetOutcome } from '../rules/result/result.ts';
import type { Step } from '../rules/schema/steps.ts';
import { spellAtTable } from '../rules/spell/look-up.ts';
import type { SpellSource } from '../rules/spell/source.ts';
import type { Spell } from '../rules/spell/spell.ts';
import { effectsOn } from '../rules/state/apply.ts';
import type { Bearer } from '../rules/state/effect.ts';
import type { State } from '../rules/state/state.ts';
import { chancesBy, type Fall, fallsOf, focusOn, given, weightOfOutcome } from './branches.ts';
import type { AmountOdds, DispelOdds, Odds, TargetOdds } from './result.ts';

/** The digits of a distribution grow as the square of its dice: in one answer, this allows 500d6 or 140d100. */
const MOST_DIGITS = 2e6;

/** For one target: the most that any fall rolls on it. */
function digitsOf(falls: readonly Fall[], target: string | undefined): number {
  return falls.reduce((most, fall) => {
    const rules = amountsOf(fall, target);
    const dice = rules.reduce((sum, { count }) => sum + count, 0);
    return Math.max(most, ...rules.map(({ sides }) => dice * dice * sides));
  }, 0);
}

function amountsOf({ value }: Fall, target: string | undefined): AmountRule[] {
  return value.result.amounts?.filter((amount) => amount.target === target) ?? [];
}

function distributionOf(rules: readonly AmountRule[]): Distribution {
  const each = rules.map((rule) => mapped(sumOfDice(rule.count, rule.sides), (sum) => amountOf(rule, sum)));
  return each.length === 0 ? ALWAYS_ZERO : each.reduce(convolved);
}

function amountOdds(falls: readonly Fall[], target: string | undefined): AmountOdds | undefined {
  const amounts = falls.map((fall) => amountsOf(fall, target));
  const [some] = amounts.flat();
  if (!some) return undefined;
  const all = mixed(falls.map((fall, index) => [fall, distributionOf(amounts[index] ?? [])]));
  const fraction = fractionsOver(all.outOf);
  const mean = meanOf(all);
  return {
    heals: some.heals,
    chances: all.ways.flatMap((ways, amount) => (ways === 0n ? [] : [[amount, fraction(ways)] as const])),
    mean: fractionOf(mean),
    meanIfCast: fractionOf(given(mean, weightOfOutcome(falls, 'cast'))),
  };
}

function targetOdds(falls: readonly Fall[], id: string): TargetOdds {
  const fateOf = ({ value }: Fall): TargetOutcome | undefined => value.result.targets?.[id];
  const amount = amountOdds(falls, id);
  return {
    id,
    outcomes: chancesBy(falls, fateOf),
    ifCast: chancesBy(falls, fateOf, sumOf(falls.filter(fateOf))),
    ...(amount && { amount }),
  };
}

/** Each effect that ends gives one event, which names it, and one happening, which says why. */
function isDispelled({ value: { events, result } }: Fall, on: Bearer, id: number): boolean {
  const causes = result.happenings?.filter((happening) => happening.kind === 'effect-ended') ?? [];
  const bearer = JSON.stringify(on);
  return events
    .filter((event) => event.type === 'effect-ended')
    .some(
      (event, index) => event.id === id && causes[index]?.cause === 'dispelled' && JSON.stringify(event.on) === bearer,
    );
}

function dispelOdds(state: State, falls: readonly Fall[], on: Bearer): DispelOdds[] {
  return effectsOn(state, on).map(({ id, source }) => ({
    on,
    effect: id,
    source,
    chance: fractionOf(sumOf(falls.filter((fall) => isDispelled(fall, on, id)))),
  }));
}

/** What a spell gets once goes with the first ray, touch or missile that does damage, which ties the targets. */
function tiesTargets(spell: Spell, step: Step<'cast'>, { spell: figures }: Result): boolean {
  const oneByOne = touchOf(spell) ?? mainRoll(spell, step.version)?.strikes;
  return figures?.damageTerms !== undefined && oneByOne !== undefined;
}

/** What one casting does where it lands. The targets roll apart, so each is followed alone. `falls` are the caster's. */
export function landingOdds(
  state: State,
  step: Step<'cast'>,
  spells: SpellSource,
  falls: readonly Fall[],
): Pick<Odds, 'targetOdds' | 'amountOdds' | 'dispelOdds'> {
  const spell = spellAtTable(state, spells, step.spell) as Spell;
  const arrived = falls.find(({ value }) => value.result.targets)?.value.result;
  const ids = Object.keys(arrived?.targets ?? {});
  const named = step.targets?.map(({ id }) => id) ?? [];
  const tied = arrived !== undefined && tiesTargets(spell, step, arrived);
  const followed = ids.map((id) => {
    const alone = fallsOf(state, step, spells, focusOn([id]));
    const struck = tied && alone.some(({ value }) => value.result.amounts?.some(({ target }) => target === id));
    return { id, falls: struck ? fallsOf(state, step, spells, focusOn(named.slice(0, named.indexOf(id) + 1))) : alone };
  });
  if (dispelOf(spell)) {
    const onArea = step.area === undefined ? [] : dispelOdds(state, falls, { area: step.area });
    return { dispelOdds: [...followed.flatMap((one) => dispelOdds(state, one.falls, { who: one.id })), ...onArea] };
  }
  const digits = followed.reduce((sum, one) => sum + digitsOf(one.falls, one.id), digitsOf(falls, undefined));
  if (digits > MOST_DIGITS) throw new TooComplex();
  if (followed.length > 0) return { targetOdds: followed.map((one) => targetOdds(one.falls, one.id)) };
  const amount = amountOdds(falls, undefined);
  return amount ? { amountOdds: amount } : {};
}
