import { type Decision, decide, type RuleKind } from '../decide.ts';
import { enumerate, type Focus, type Branch as Path } from '../dice/enumerate.ts';
import { fractionOf, sumOf, type Weight } from '../dice/fraction.ts';
import { ticksOn } from '../landing/triggers.ts';
import type { CheckResult, Outcome } from '../result/result.ts';
import type { Step } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import { creatureOf, type State } from '../state/state.ts';
import type { Chances } from './result.ts';

export type Branch = Path<Decision, CheckResult>;

/** Heeds the caster's own checks, and those made for these creatures. */
export function focusOn(creatures: readonly string[]): Focus<CheckResult> {
  return {
    heeds(check) {
      const { target } = check.report(1);
      return target === undefined || creatures.includes(target);
    },
  };
}

/** No outcome of a casting depends on a check made for a target. */
const CASTER_ALONE = focusOn([]);

/** A spell that burns the caster round after round can break a long casting. */
function casterFocus(state: State, step: Step<RuleKind>): Focus<CheckResult> {
  if (step.do !== 'cast' || !ticksOn(creatureOf(state, step.who))) return CASTER_ALONE;
  return { heeds: focusOn([step.who]).heeds, splits: ({ target }) => target === step.who };
}

/** Every way in which a step can go. */
export function branchesOf(
  state: State,
  step: Step<RuleKind>,
  spells: SpellSource,
  focus = casterFocus(state, step),
): Branch[] {
  return enumerate((dice) => decide(state, step, dice, spells), focus);
}

/** In a fight a long casting waits for its caster's turn. The odds follow it to its end, undisturbed. */
export function outOfTurn(state: State): State {
  return state.turns ? { ...state, turns: null } : state;
}

export function outcomeOf({ value }: Branch): Outcome {
  return value.result.outcome;
}

export function weightOfOutcome(branches: readonly Branch[], outcome: Outcome): Weight {
  return sumOf(branches.filter((branch) => outcomeOf(branch) === outcome));
}

/** The chance of each kind, among all branches or else given `within`. */
export function chancesBy<Kind extends string, Way extends Weight>(
  branches: readonly Way[],
  kindOf: (branch: Way) => Kind | undefined,
  within?: Weight,
): Chances<Kind> {
  const chances: Chances<Kind> = {};
  // The best verdicts are followed last.
  for (const kind of new Set(branches.map(kindOf).reverse())) {
    if (kind === undefined) continue;
    const weight = sumOf(branches.filter((branch) => kindOf(branch) === kind));
    chances[kind] = fractionOf(within ? given(weight, within) : weight);
  }
  return chances;
}

export function given(part: Weight, whole: Weight): Weight {
  return { ways: part.ways * whole.outOf, outOf: part.outOf * whole.ways };
}
