import { refused } from '../decide.ts';
import { TooComplex } from '../dice/enumerate.ts';
import { fractionsOver, isGreater } from '../dice/fraction.ts';
import type { Result } from '../result/result.ts';
import { rulesOf } from '../rule-set.ts';
import type { Step } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import { apply } from '../state/apply.ts';
import { creatureOf, type State } from '../state/state.ts';
import { MAX_ROUNDS, MINUTE } from '../time.ts';
import { type Branch, branchesOf, outOfTurn } from './branches.ts';
import { choicesOf } from './choices.ts';
import { type Asked, castStep } from './moves.ts';
import { roundsToNight } from './relevance.ts';
import type { Choice, Plan, Progress } from './result.ts';
import { Search } from './search.ts';

/** Up to here the search is always complete. */
export const OPTIMAL_ROUNDS = 100;
/** Up to here a complete search is tried, if the narrower ones were quick. */
const TRIED_ROUNDS = 1000;
/** The narrower searches cut the time into so many parts, and start at most one attempt in each. */
const PARTS = [4, 16, 48, 144];
const FULL_BUDGET = 20_000_000;
const NARROW_BUDGET = 120_000;
const AT_ONCE: Choice = { waitRounds: 0, extend: 0, take10: false };

type Found = Pick<Plan, 'probability' | 'first' | 'optimal'>;

/** If no sleepless night can come within `rounds`, puts it out of reach, so that the clock need not part states. */
function withoutNight(state: State, who: string, rounds: number): State {
  const { sleep } = creatureOf(state, who);
  if (sleep.night || rounds >= roundsToNight(state, who)) return state;
  return apply(state, { type: 'sleep', who, sleep: { ...sleep, awakeSince: state.clock + MAX_ROUNDS } });
}

function search(state: State, of: Asked, within: number, spells: SpellSource, progress?: Progress): Found {
  const run = (rounds: number, tick: number, budget: number): ReturnType<Search['run']> =>
    new Search(withoutNight(state, of.who, rounds), of, spells, rounds, tick, budget).run();
  let best = run(Math.min(within, OPTIMAL_ROUNDS), 1, FULL_BUDGET);
  let optimal = within <= OPTIMAL_ROUNDS;
  // A span in which no new fatigue can clear, or no night come, has far fewer states and can be searched more finely.
  const simpler = [state.rulings.recoveryMinutes * MINUTE - 1, roundsToNight(state, of.who) - 1];
  const spans = [...simpler.filter((rounds) => rounds < within), within].filter((rounds) => rounds > OPTIMAL_ROUNDS);
  for (const [index, rounds] of spans.entries()) {
    const ticks = [...PARTS.map((parts) => Math.ceil(rounds / parts)), ...(rounds <= TRIED_ROUNDS ? [1] : [])];
    try {
      for (const [finer, tick] of ticks.entries()) {
        progress?.((index + finer / ticks.length) / spans.length);
        const found = run(rounds, tick, NARROW_BUDGET);
        if (isGreater(found.chance, best.chance)) best = found;
        optimal = tick === 1 && rounds === within;
        // The next search is about three times as large.
        if (found.budgetLeft < (2 / 3) * NARROW_BUDGET) break;
      }
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
    }
  }
  progress?.(1);
  const probability = fractionsOver(best.chance.outOf)(best.chance.ways);
  return { probability, first: best.first ?? AT_ONCE, optimal: optimal || probability === '1' };
}

/** The `plan` step. A cast that the rules refuse all the while gives their refusal. */
export function planOf(
  table: State,
  step: Step<'plan'>,
  spells: SpellSource,
  progress?: Progress,
): Result & Partial<Plan> {
  if (!rulesOf(table).usesCastingCheck) return refused({ reason: 'wrong-rules', needs: 'slotless' });
  const state = outOfTurn(table);
  const of = { ...(step.modifiers && { modifiers: step.modifiers }), ...step.of };
  const { result } = (branchesOf(state, castStep(of, 0, false), spells)[0] as Branch).value;
  const choices = choicesOf(state, of, spells);
  const { sure } = choices;
  const found: Found =
    sure && sure.rounds <= step.withinRounds
      ? {
          probability: '1',
          first: { waitRounds: sure.waitRounds, extend: sure.extend, take10: sure.take10 },
          optimal: true,
        }
      : search(state, of, step.withinRounds, spells, progress);
  if (result.outcome === 'refused' && found.probability === '0') return result;
  return { outcome: 'done', checks: [], ...(result.spell && { spell: result.spell }), ...found, ...choices };
}
