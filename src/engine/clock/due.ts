import type { Effect } from '../state/effect.ts';
import type { State } from '../state/state.ts';

/** Whether round `at` has come. In a fight it comes just before `owner`'s turn. */
export function isDue({ clock, turns }: State, at: number, owner: Effect['owner']): boolean {
  if (clock !== at) return clock > at;
  return !turns || owner === undefined || (owner !== null && turns.order.indexOf(owner) <= turns.current);
}
