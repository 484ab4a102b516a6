import type { Duration } from '../../../src/engine/spell/spell.ts';
import { ROUNDS_IN, SEE_DESCRIPTION, scaled, TIME_UNIT, tidy, withoutNotes } from './words.ts';

type Length = Pick<Duration, 'rounds' | 'dice'>;

const TERM = new RegExp(`^(?:(\\d+)d(\\d+)(?:\\+(\\d+))?|(\\d+)) (?:full )?${TIME_UNIT}(/(\\d+ )?level)?$`);
const CAP = new RegExp(` \\((?:up to|maximum|max\\.?) (\\d+) ${TIME_UNIT}\\)$`);
const DISCHARGE = /discharged|expended|used|triggered|activated|exhausted/;

/** A sum such as "1d4 days + 1 day/level". */
function parseLength(text: string): Length | undefined {
  const cap = CAP.exec(text);
  let [base, gain, every] = [0, 0, 1];
  let dice: Duration['dice'];
  for (const term of text.replace(CAP, '').split(/,? plus |(?<!\d) ?\+ ?/)) {
    const [, count, sides, bonus, amount, unit = '', perLevel, levels] = TERM.exec(term) ?? [];
    const unitRounds = ROUNDS_IN[unit];
    if (!unitRounds || (perLevel && (count || gain)) || (count && dice)) return undefined;
    if (count) dice = { count: Number(count), sides: Number(sides), unitRounds };
    if (perLevel) [gain, every] = [Number(amount) * unitRounds, Number(levels ?? 1)];
    else base += Number(bonus ?? amount ?? 0) * unitRounds;
  }
  const rounds = scaled(base, gain, every, cap ? Number(cap[1]) * (ROUNDS_IN[cap[2] as string] as number) : undefined);
  return { ...(rounds !== 0 && { rounds }), ...(dice && { dice }) };
}

function parseConcentration(text: string): Duration {
  const limit = /,? \(?(?:up to|maximum) ([^)+]+)\)?|^, (\d[^)+]+)/.exec(text);
  const rest = text.replace(limit?.[0] ?? '', '').trim();
  const most = limit ? parseLength((limit[1] ?? limit[2] ?? '').trim()) : {};
  const after = rest ? parseLength(/^(?:\+|plus) ?(.+)/.exec(rest)?.[1] ?? '') : {};
  if (!most || !after || most.dice || after.dice) return SEE_DESCRIPTION;
  return { kind: 'concentration', ...most, ...(after.rounds !== undefined && { afterRounds: after.rounds }) };
}

function parseFigure(text: string): Duration {
  // In "instantaneous (1d4 rounds)", the figure is that of a side effect.
  if (/^instant ?(aneous)?( \(\d[^)]*\))?$/.test(text)) return { kind: 'instantaneous' };
  if (text === 'permanent') return { kind: 'permanent' };
  if (text.startsWith('concentration')) return parseConcentration(text.slice('concentration'.length));
  const lasting = text.replace(
    /^instantaneous (and|plus|\+) | and instantaneous$|^(up to|no more than) | or less$/g,
    '',
  );
  const length = parseLength(lasting);
  return length ? { kind: 'timed', ...length } : SEE_DESCRIPTION;
}

export function parseDuration(printed: string): Duration {
  const dismissal = / ?\(d(?:\)|[;,]([^)]*)\)| (?=\())/g;
  const whole = tidy(printed);
  const text = withoutNotes(whole.replace(dismissal, ' $1'))
    .replace(/ ,/g, ',')
    .replace(/ \(apparent time\)|, whichever comes first/, '')
    .replace(/^(until \w+) or (.+)/, '$2 or $1');
  // What follows a trigger ("until triggered, then 1 round/level") is a second effect, left to the description.
  const [, figure = text, ending] = /^(.+?),? (?:or )?until (.+)$/.exec(text) ?? [];
  const duration = parseFigure(figure);
  return {
    ...duration,
    ...(whole.search(dismissal) >= 0 && { dismissible: true }),
    ...(duration.kind !== 'see-description' && DISCHARGE.test(ending ?? '') && { untilDischarged: true }),
  };
}
