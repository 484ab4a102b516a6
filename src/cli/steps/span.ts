import { quote, type Span } from '../../engine/index.ts';
import { CliError, type Session } from '../session.ts';

const UNITS: readonly (readonly [keyof Span, RegExp])[] = [
  ['rounds', /^(r|rds?|rounds?)$/],
  ['minutes', /^(m|mn|mins?|minutes?)$/],
  ['hours', /^(h|hrs?|hours?|heures?)$/],
  ['days', /^(d|j|days?|jours?)$/],
];
const PART = /(\d+(?:\.\d+|,\d\d?(?!\d))?) *([a-z]*) */g;

/** "3 rounds", "10 min", "2 jours", "1h30". */
export function spanOf({ text }: Session, typed: string): Span {
  const written = typed.trim().toLowerCase();
  const fault = new CliError(text.usage.duration(quote(typed)));
  if (!written || written.replace(PART, '')) throw fault;
  const span: Partial<Record<keyof Span, number>> = {};
  let last: keyof Span | undefined;
  for (const [, amount = '', unit = ''] of written.matchAll(PART)) {
    last = !unit && last === 'hours' ? 'minutes' : UNITS.find(([, names]) => names.test(unit))?.[0];
    if (!last || last in span) throw fault;
    span[last] = Number(amount.replace(',', '.'));
  }
  return span;
}
