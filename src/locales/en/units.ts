import { grammarOf, spaced } from '../../text/intl.ts';
import { readClock, spellOut } from '../../text/time.ts';

const FEET_IN_A_MILE = 5280;
const grammar = grammarOf('en-GB', '.');
const { count, number } = grammar;

export const units = {
  ...grammar,
  duration: (rounds: number): string => spellOut(rounds, count),
  clock(clock: number): string {
    const { day, time, rounds } = readClock(clock);
    return spaced(`Day ${number(day)}, ${time}`, rounds > 0 && `+ ${count(rounds, 'round')}`);
  },
  distance: (feet: number): string =>
    feet > 0 && feet % FEET_IN_A_MILE === 0 ? count(feet / FEET_IN_A_MILE, 'mile') : `${number(feet)} ft`,
  level: (level: number): string => `level ${level}`,
  gp: (amount: number): string => `${number(amount)} gp`,
  percentage: (value: number): string => `${number(value)}%`,
  quote: (text: string): string => `“${text}”`,
  labelled: (label: string, value: string): string => `${label}: ${value}`,
  /** What a spreadsheet in this language expects between cells. */
  csvDelimiter: ',',
  semicolon: '; ',
  /** Sets a name that comes with the data in the language's typography. */
  typeset: (name: string): string => name,
};
