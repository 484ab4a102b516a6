import type { State, StepInput } from '../../../engine/index.ts';
import { hasJustLainDown } from '../../../engine/index.ts';
import { isAlive } from '../roster.ts';

/** A step's `who`, left out where it is everyone alive, so that the journal does not list them. */
export function naming({ creatures }: State, ids: readonly string[]): { who?: readonly string[] } {
  return creatures.filter(isAlive).every(({ id }) => ids.includes(id)) ? {} : { who: ids };
}

/** The night ends for everyone at once. It does not count for those who have only just lain down. */
export function endOfNight(state: State): { steps: StepInput[]; cancels: boolean } {
  const abed = state.creatures.filter(({ sleep }) => sleep.night);
  const late = abed.filter((creature) => hasJustLainDown(state, creature)).map(({ id }) => id);
  if (late.length === abed.length) return { steps: [{ do: 'wake', cancel: true }], cancels: true };
  const first: StepInput[] = late.length > 0 ? [{ do: 'wake', who: late, cancel: true }] : [];
  return { steps: [...first, { do: 'wake' }], cancels: false };
}
