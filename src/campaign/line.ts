import { CampaignError } from './error.ts';

/**
 * A line is a JSON object in ASCII that begins with its size and ends with a checksum. One changed byte cannot spoil
 * both, which tells a damaged line from one that a killed writer left unfinished.
 */

const MEGABYTE = 1_000_000;
export const MAX_BYTES = { campaign: 100 * MEGABYTE, entry: 4 * MEGABYTE };

const LEAD = '{"size":';
const HEAD = /^\{"size":(\d{1,9}),/;
const TAIL = /^,"sum":"([0-9a-f]{8})"\}$/;
const TAIL_LENGTH = ',"sum":"00000000"}'.length;

export function checkSize(what: keyof typeof MAX_BYTES, bytes: number): void {
  if (bytes > MAX_BYTES[what])
    throw new CampaignError({ code: 'too-large', what, megabytes: MAX_BYTES[what] / MEGABYTE });
}

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');

/** FNV-1a, 32 bits. */
function checksum(text: string, end: number): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < end; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return hex(sum >>> 0, 8);
}

function closed(start: string): string {
  return `${start},"sum":"${checksum(start, start.length)}"}`;
}

export function seal(record: object): string {
  // ASCII survives any editor's encoding and any normalisation of accents.
  const fields = JSON.stringify(record)
    .slice(1, -1)
    .replace(/[\u007f-\uffff]/g, (char) => `\\u${hex(char.charCodeAt(0), 4)}`);
  const start = `${LEAD}${fields.length},${fields}`;
  const line = closed(start);
  checkSize('entry', line.length);
  return line;
}

function sumOf(line: string): string | undefined {
  return TAIL.exec(line.slice(-TAIL_LENGTH))?.[1];
}

export function isWhole(line: string): boolean {
  return sumOf(line) === checksum(line, line.length - TAIL_LENGTH);
}

/** The start of a line, shorter than it says that it is. */
export function isTorn(line: string): boolean {
  if (sumOf(line)) return false;
  const head = HEAD.exec(line);
  if (!head) return LEAD.startsWith(line) || /^\{"size":\d{1,9}$/.test(line);
  const end = head[0].length + Number(head[1]);
  return line.length <= end || closed(line.slice(0, end)).startsWith(line);
}

/** `undefined` for what is not JSON. */
export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The lines that are not blank, without byte-order mark, carriage return or stray space, numbered from `first`. */
export function* linesOf(text: string, first = 1): Generator<[line: string, number: number]> {
  const content = /\S[^\n]*/g;
  let number = first;
  let counted = 0;
  for (let match = content.exec(text); match; match = content.exec(text)) {
    for (; counted < match.index; counted++) if (text.charCodeAt(counted) === 10) number++;
    counted = content.lastIndex;
    yield [match[0].trimEnd(), number];
  }
}
