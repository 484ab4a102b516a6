/** Time is a number of rounds. The engine takes these from here, since its errors are worded with this file. */
export const MINUTE = 10;
export const HOUR = 600;
export const DAY = 14_400;

const SIZES = { year: 365 * DAY, day: DAY, hour: HOUR, minute: MINUTE, round: 1 };
type Unit = keyof typeof SIZES;

/** "3 minutes 2 rounds": every unit that is not 0, the largest first. A fight counts in rounds, so 15 stay 15. */
export function spellOut(rounds: number, unit: (count: number, unit: Unit) => string): string {
  if (rounds > MINUTE && rounds < 2 * MINUTE) return unit(rounds, 'round');
  const parts: string[] = [];
  let left = rounds;
  for (const [name, size] of Object.entries(SIZES)) {
    const count = size === 1 ? left : Math.floor(left / size);
    if (count > 0) parts.push(unit(count, name as Unit));
    left -= count * size;
  }
  return parts.join(' ') || unit(0, 'round');
}

/** Days count from 1. The hour is the time since that day began, since the table chooses when day 1 starts. */
export function readClock(clock: number): { day: number; time: string; rounds: number } {
  const minutes = String(Math.floor((clock % HOUR) / MINUTE)).padStart(2, '0');
  const time = `${Math.floor((clock % DAY) / HOUR)}\u00a0h\u00a0${minutes}`;
  return { day: Math.floor(clock / DAY) + 1, time, rounds: clock % MINUTE };
}
