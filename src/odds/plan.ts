import { TooComplex } from '../dice/enumerate.ts';
import { fractionsOver, isGreater } from '../dice/fraction.ts';
import { refused } from '../rules/decide.ts';
import type { Result } from '../rules/result/result.ts';
import type { Step } from '../rules/schema/steps.ts';
import type { SpellSource } from '../rules/spell/source.ts';
import type { State } from '../rules/state/state.ts';
import { type Fall, fallsOf, outOfTurn } from './branches.ts';
import { choicesOf } from './choices.ts';
import { type Asked, castStep } from './moves.ts';
import type { Choice, Plan, Progress } from './result.ts';
import { Search } from './search.ts';

/** Up to here the search is always complete. */
export const OPTIMAL_ROUNDS = 100;
/** Up to here a complete search is tried, if the narrower ones were quick. */
const TRIED_ROUNDS = 1000;
/** The narrower searches cut the time into so many parts, and start at most one attempt in each. */
const PARTS = [4, 16, 100];
const FULL_BUDGET = 20_000_000;
const NARROW_BUDGET = 60_000;
const AT_ONCE: Choice = { waitRounds: 0, extend: 0, take10: false };

type Found = Pick<Plan, 'probability' | 'first' | 'optimal'>;

function search(state: State, of: Asked, rounds: number, spells: SpellSource, progress?: Progress): Found {
  let best = new Search(state, of, spells, Math.min(rounds, OPTIMAL_ROUNDS), 1, FULL_BUDGET).run();
  let optimal = rounds <= OPTIMAL_ROUNDS;
  const ticks = PARTS.map((parts) => Math.ceil(rounds / parts));
  if (rounds <= TRIED_ROUNDS) ticks.push(1);
  for (const [index, tick] of ticks.entries()) {
    if (optimal) break;
    progress?.((index + 1) / (ticks.length + 1));
    try {
      const found = new Search(state, of, spells, rounds, tick, NARROW_BUDGET).run();
      if (isGreater(found.chance, best.chance)) best = found;
      optimal = tick === 1 || best.chance.ways === best.chance.outOf;
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
      break;
    }
  }
  progress?.(1);
  return { probability: fractionsOver(best.chance.outOf)(best.chance.ways), first: best.first ?? AT_ONCE, optimal };
}

/** The `plan` step. A cast that the rules refuse all the while gives their refusal. */
export function planOf(
  table: State,
  step: Step<'plan'>,
  spells: SpellSource,
  progress?: Progress,
): Result & Partial<Plan> {
  if (table.rules !== 'slotless') return refused({ reason: 'wrong-rules', needs: 'slotless' });
  const state = outOfTurn(table);
  const of = { modifiers: step.modifiers, ...step.of };
  const { result } = (fallsOf(state, castStep(of, 0, false), spells)[0] as Fall).value;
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
