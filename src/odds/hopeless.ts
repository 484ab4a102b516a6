import type { Outcome } from '../rules/result/result.ts';
import { fatigueOf } from '../rules/slotless/fatigue.ts';
import { creatureOf, type State } from '../rules/state/state.ts';
import { MINUTE } from '../rules/time.ts';
import { type Fall, outcomeOf } from './branches.ts';
import type { Scope } from './scope.ts';

const FAILURES: readonly Outcome[] = ['forgotten', 'disrupted', 'spoiled', 'fizzled', 'strained', 'mishap', 'refused'];

/**
 * Whether a fall that has changed nothing but fatigue and the date leaves the caster no better off, now or later.
 * More fatigue and a later date never help, so it is enough that it fails and that repeating it cannot let the fatigue
 * clear.
 */
export function onlyWorsens({ watched, horizon }: Scope, from: State, fall: Fall): boolean {
  if (!FAILURES.includes(outcomeOf(fall))) return false;
  const { state } = fall.value;
  const rounds = state.clock - from.clock;
  if (rounds === 0) return true;
  const who = watched[0] as string;
  const { fatigue } = creatureOf(state, who);
  const recovery = state.rulings.recoveryMinutes * MINUTE;
  const left = fatigue.clearsAt - state.clock;
  const stays = (left === recovery && rounds < recovery) || Math.min(left, recovery) > horizon;
  return stays && fatigueOf(fatigue) >= fatigueOf(creatureOf(from, who).fatigue);
}
