import { ALWAYS_ZERO, convolved, type Distribution, mapped, meanOf, mixed, sumOfDice } from '../dice/distribution.ts';
import { TooComplex } from '../dice/enumerate.ts';
import { fractionOf, fractionsOver, sumOf } from '../dice/fraction.ts';
import { dispelOf } from '../effects/dispel.ts';
import { touchOf } from '../effects/touch.ts';
import { mainRoll } from '../effects/usual.ts';
import { amountOf } from '../landing/amounts.ts';
import type { AmountRule, Result, TargetOutcome } from '../result/result.ts';
import type { Step } from '../schema/steps.ts';
import { spellAtTable } from '../spell/look-up.ts';
import type { SpellSource } from '../spell/source.ts';
import type { Spell } from '../spell/spell.ts';
import { effectsOn } from '../state/apply.ts';
import type { Bearer } from '../state/effect.ts';
import type { State } from '../state/state.ts';
import { type Branch, branchesOf, chancesBy, focusOn, given, weightOfOutcome } from './branches.ts';
import type { AmountOdds, DispelOdds, Odds, TargetOdds } from './result.ts';

/** The digits of a distribution grow as the square of its dice: in one answer, this allows 500d6 or 140d100. */
const MOST_DIGITS = 2e6;

/** For one target: the most that any branch rolls on it. */
function digitsOf(branches: readonly Branch[], target: string | undefined): number {
  return branches.reduce((most, branch) => {
    const rules = amountsOf(branch, target);
    const dice = rules.reduce((sum, { count }) => sum + count, 0);
    return Math.max(most, ...rules.map(({ sides }) => dice * dice * sides));
  }, 0);
}

function amountsOf({ value }: Branch, target: string | undefined): AmountRule[] {
  return value.result.amounts?.filter((amount) => amount.target === target) ?? [];
}

function distributionOf(rules: readonly AmountRule[]): Distribution {
  const each = rules.map((rule) => mapped(sumOfDice(rule.count, rule.sides), (sum) => amountOf(rule, sum)));
  return each.length === 0 ? ALWAYS_ZERO : each.reduce(convolved);
}

function amountOdds(branches: readonly Branch[], target: string | undefined): AmountOdds | undefined {
  const amounts = branches.map((branch) => amountsOf(branch, target));
  const [some] = amounts.flat();
  if (!some) return undefined;
  const all = mixed(branches.map((branch, index) => [branch, distributionOf(amounts[index] ?? [])]));
  const fraction = fractionsOver(all.outOf);
  const mean = meanOf(all);
  return {
    heals: some.heals,
    chances: all.ways.flatMap((ways, amount) => (ways === 0n ? [] : [[amount, fraction(ways)] as const])),
    mean: fractionOf(mean),
    meanIfCast: fractionOf(given(mean, weightOfOutcome(branches, 'cast'))),
  };
}

function targetOdds(branches: readonly Branch[], id: string): TargetOdds {
  const fateOf = ({ value }: Branch): TargetOutcome | undefined => value.result.targets?.[id];
  const amount = amountOdds(branches, id);
  return {
    id,
    outcomes: chancesBy(branches, fateOf),
    ifCast: chancesBy(branches, fateOf, sumOf(branches.filter(fateOf))),
    ...(amount && { amount }),
  };
}

/** Each effect that ends gives one event, which names it, and one happening, which says why. */
function isDispelled({ value: { events, result } }: Branch, on: Bearer, id: number): boolean {
  const causes = result.happenings?.filter((happening) => happening.kind === 'effect-ended') ?? [];
  const bearer = JSON.stringify(on);
  return events
    .filter((event) => event.type === 'effect-ended')
    .some(
      (event, index) => event.id === id && causes[index]?.cause === 'dispelled' && JSON.stringify(event.on) === bearer,
    );
}

function dispelOdds(state: State, branches: readonly Branch[], on: Bearer): DispelOdds[] {
  return effectsOn(state, on).map(({ id, source }) => ({
    on,
    effect: id,
    source,
    chance: fractionOf(sumOf(branches.filter((branch) => isDispelled(branch, on, id)))),
  }));
}

/** What a spell gets once goes with the first ray, touch or missile that does damage, which ties the targets. */
function tiesTargets(spell: Spell, step: Step<'cast'>, { spell: figures }: Result): boolean {
  const oneByOne = touchOf(spell) ?? mainRoll(spell, step.version)?.strikes;
  return figures?.damageTerms !== undefined && oneByOne !== undefined;
}

/** What one casting does where it lands. The targets roll apart, so each is followed alone. `branches` are the caster's. */
export function landingOdds(
  state: State,
  step: Step<'cast'>,
  spells: SpellSource,
  branches: readonly Branch[],
): Pick<Odds, 'targetOdds' | 'amountOdds' | 'dispelOdds'> {
  const spell = spellAtTable(state, spells, step.spell) as Spell;
  const arrived = branches.find(({ value }) => value.result.targets)?.value.result;
  const ids = Object.keys(arrived?.targets ?? {});
  const named = step.targets?.map(({ id }) => id) ?? [];
  const tied = arrived !== undefined && tiesTargets(spell, step, arrived);
  const followed = ids.map((id) => {
    const alone = branchesOf(state, step, spells, focusOn([id]));
    const struck = tied && alone.some(({ value }) => value.result.amounts?.some(({ target }) => target === id));
    return {
      id,
      branches: struck ? branchesOf(state, step, spells, focusOn(named.slice(0, named.indexOf(id) + 1))) : alone,
    };
  });
  if (dispelOf(spell)) {
    const onArea = step.area === undefined ? [] : dispelOdds(state, branches, { area: step.area });
    return { dispelOdds: [...followed.flatMap((one) => dispelOdds(state, one.branches, { who: one.id })), ...onArea] };
  }
  const digits = followed.reduce((sum, one) => sum + digitsOf(one.branches, one.id), digitsOf(branches, undefined));
  if (digits > MOST_DIGITS) throw new TooComplex();
  if (followed.length > 0) return { targetOdds: followed.map((one) => targetOdds(one.branches, one.id)) };
  const amount = amountOdds(branches, undefined);
  return amount ? { amountOdds: amount } : {};
}
