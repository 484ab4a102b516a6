import type { Check, Verdict } from '../dice/dice.ts';
import { type Distribution, zeroOrOne } from '../dice/distribution.ts';
import { fractionOf } from '../dice/fraction.ts';
import { nextDieOf } from '../dice/roller.ts';
import type { CheckResult, Result } from '../result/result.ts';
import type { Step } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import type { State } from '../state/state.ts';
import { type Branch, branchesOf, chancesBy, outcomeOf, outOfTurn, weightOfOutcome } from './branches.ts';
import { chainOf } from './chain.ts';
import { landingOdds } from './landing.ts';
import type { Odds, Progress, Stage } from './result.ts';
import { countsOf } from './sequence.ts';
import { successesOf } from './successes.ts';

function stageOf(check: Check<Verdict, CheckResult>): Stage {
  const { id, sides, taken } = check;
  if (taken !== undefined) {
    const report = check.report(taken);
    return { id, count: 1, sides, check: report, chance: report.passed ? '1' : '0' };
  }
  const die = nextDieOf(check);
  const ways = BigInt(die.needs === undefined ? 0 : sides - die.needs + 1);
  return { ...die, chance: fractionOf({ ways, outOf: BigInt(sides) }) };
}

/** The `odds` step. A cast that the rules refuse gives their refusal. */
export function oddsOf(
  table: State,
  { of, counter, attempts = 1, chances = true, modifiers }: Step<'odds'>,
  spells: SpellSource,
  progress?: Progress,
): Result & Partial<Odds> {
  const state = outOfTurn(table);
  const step: Step<'cast'> | Step<'counter'> = {
    do: counter ? 'counter' : 'cast',
    ...(modifiers && { modifiers }),
    ...of,
  };
  const success = counter ? 'countered' : 'cast';
  const branches = branchesOf(state, step, spells);
  // High faces are followed last, so this is the branch that gets furthest.
  const { value, checks } = (branches.findLast((branch) => outcomeOf(branch) === success) ?? branches.at(-1)) as Branch;
  if (value.result.outcome === 'refused') return value.result;

  const repeated = (): Distribution => {
    const chain = chainOf(state, step.who, new Array(attempts).fill(step), spells, {
      untilHopeless: true,
      progress: progress && ((done) => progress(done / 2)),
    });
    return successesOf(chain, success, progress && ((done) => progress((1 + done) / 2)));
  };
  return {
    outcome: 'done',
    checks: [],
    spell: value.result.spell,
    ...(value.result.cause && { cause: value.result.cause }),
    outcomes: chancesBy(branches, outcomeOf),
    stages: checks.filter((check) => check.report(1).target === undefined).map(stageOf),
    ...(step.do === 'cast' && landingOdds(state, step, spells, branches, chances)),
    ...countsOf(attempts === 1 ? zeroOrOne(weightOfOutcome(branches, success)) : repeated()),
  };
}
