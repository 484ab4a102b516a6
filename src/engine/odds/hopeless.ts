import type { Outcome } from '../result/result.ts';
import { fatigueOf } from '../slotless/fatigue.ts';
import { creatureOf, type State } from '../state/state.ts';
import { MINUTE } from '../time.ts';
import { type Branch, outcomeOf } from './branches.ts';
import type { Scope } from './scope.ts';

const FAILURES: readonly Outcome[] = ['forgotten', 'disrupted', 'spoiled', 'fizzled', 'strained', 'mishap', 'refused'];

/**
 * Whether a branch that has changed nothing but fatigue and the date leaves the caster no better off, now or later.
 * More fatigue and a later date never help, so it is enough that it fails and that repeating it cannot let the fatigue
 * clear.
 */
export function onlyWorsens({ watched, horizon }: Scope, from: State, branch: Branch): boolean {
  if (!FAILURES.includes(outcomeOf(branch))) return false;
  const { state } = branch.value;
  const rounds = state.clock - from.clock;
  if (rounds === 0) return true;
  const who = watched[0] as string;
  const { fatigue } = creatureOf(state, who);
  const recovery = state.rulings.recoveryMinutes * MINUTE;
  const left = fatigue.clearsAt - state.clock;
  const stays = (left === recovery && rounds < recovery) || Math.min(left, recovery) > horizon;
  return stays && fatigueOf(fatigue) >= fatigueOf(creatureOf(from, who).fatigue);
}
