import { DAY, HOUR, MINUTE } from '../text/time.ts';

export { DAY, HOUR, MINUTE };
export const WEEK = 7 * DAY;
export const NIGHT_HOURS = 8;
export const NIGHT = NIGHT_HOURS * HOUR;

/** The longest wait, casting or effect: 1,000 years. */
export const MAX_ROUNDS = 365_000 * DAY;

export interface Span {
  readonly rounds?: number;
  readonly minutes?: number;
  readonly hours?: number;
  readonly days?: number;
}

export function roundsOf({ rounds = 0, minutes = 0, hours = 0, days = 0 }: Span): number {
  // A tenth of an hour is 60 rounds, whatever binary fractions make of it.
  return Math.round((rounds + minutes * MINUTE + hours * HOUR + days * DAY) * 1e3) / 1e3;
}
