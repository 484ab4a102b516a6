import type { Sleep } from '../state/state.ts';
import { NIGHT_HOURS } from '../time.ts';

/** After `count` nights in a row of so many whole hours (V8). */
export function debtAfter(
  { debt, shortNights }: Sleep,
  hours: number,
  count: number,
): Pick<Sleep, 'debt' | 'shortNights'> {
  if (hours >= NIGHT_HOURS) return { debt: Math.max(0, debt - hours * count), shortNights: 0 };
  // The k-th short night counts k times.
  const weight = count * shortNights + (count * (count + 1)) / 2;
  return { debt: debt + weight * (NIGHT_HOURS - hours), shortNights: shortNights + count };
}
