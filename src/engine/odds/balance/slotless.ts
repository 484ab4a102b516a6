import { fractionOf } from '../../dice/fraction.ts';
import type { D20Result } from '../../result/result.ts';
import type { Step } from '../../schema/steps.ts';
import type { State } from '../../state/state.ts';
import { DAY } from '../../time.ts';
import { type Branch, branchesOf, outcomeOf, weightOfOutcome } from '../branches.ts';
import { chantOf, risksCastingCheck } from '../moves.ts';
import { SequenceOdds } from '../sequence.ts';
import type { Assumptions, CalmWay, SlotlessFigures } from './result.ts';
import { NO_SPELLS, type Trial } from './trial.ts';

export const MOST_IN_A_ROW = 50;

type Means = Pick<SlotlessFigures, 'fight' | 'day' | 'mishaps'>;

function meansOf({ state, cast }: Trial, { fights, rounds, restMinutes }: Assumptions): Means {
  const rest: Step<'wait'>[] = restMinutes > 0 ? [{ do: 'wait', minutes: restMinutes }] : [];
  const fight = Array.from({ length: rounds }, () => cast);
  const steps = Array.from({ length: fights }, (_, index) => (index === 0 ? fight : [...rest, ...fight])).flat();
  const odds = new SequenceOdds(state, steps, NO_SPELLS);
  return { fight: odds.expected('cast', rounds), day: odds.expected('cast'), mishaps: odds.expected('mishap') };
}

/** The state after a cast whose casting check cannot fail. Armour may still spoil it, which only costs time. */
function afterSure(branches: readonly Branch[]): State | undefined {
  return risksCastingCheck(branches) ? undefined : branches.find((branch) => outcomeOf(branch) === 'cast')?.value.state;
}

function calmWayOf({ state, cast }: Trial): CalmWay | null {
  for (let extend = 0; ; extend++) {
    const step = { ...cast, take10: true, extend };
    const branches = branchesOf(state, step, NO_SPELLS);
    const rounds = chantOf(branches);
    if (rounds === undefined || rounds >= DAY) return null;
    let now = afterSure(branches);
    if (!now) continue;
    if (extend > 0) return { extend, rounds };
    let inARow = 0;
    while (now && ++inARow < MOST_IN_A_ROW) now = afterSure(branchesOf(now, step, NO_SPELLS));
    return { extend, rounds, inARow };
  }
}

function checkOf(branches: readonly Branch[]): SlotlessFigures['check'] {
  for (const { checks } of branches) {
    const report = checks.at(-1)?.report(1) as D20Result | undefined;
    if (report?.id === 'casting') return { bonus: report.bonus, dc: report.dc };
  }
  throw new Error('A spell of level 1 or more has a casting check');
}

function remembered<Value>(known: Map<string, Value>, key: string, work: () => Value): Value {
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as Value;
}

/**
 * Works out trials under one set of rulings. Only fatigue changes during a day, so two trials with the same margin, the
 * same first outcomes and the same fatigue have the same day: it is worked out once for all classes and levels.
 */
export function slotlessFigures(day: Assumptions): (trial: Trial) => SlotlessFigures {
  const means = new Map<string, Means>();
  const ways = new Map<string, CalmWay | null>();
  return (trial) => {
    const branches = branchesOf(trial.state, trial.cast, NO_SPELLS);
    const check = checkOf(branches);
    const first = branches.map((branch) => [
      outcomeOf(branch),
      fractionOf(branch),
      branch.value.result.cost?.fatigue?.added,
    ]);
    const cacheKey = `${check.dc - check.bonus} ${first}`;
    return {
      check,
      chance: fractionOf(weightOfOutcome(branches, 'cast')),
      mishapChance: fractionOf(weightOfOutcome(branches, 'mishap')),
      ...remembered(means, cacheKey, () => meansOf(trial, day)),
      calm: remembered(ways, `${trial.cast.spell} ${cacheKey}`, () => calmWayOf(trial)),
    };
  };
}
