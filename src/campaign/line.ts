import { isRecord } from '../engine/index.ts';
import { CampaignError } from './error.ts';

/**
 * A line is a JSON object in ASCII that begins with its size and ends with a checksum. One changed byte cannot spoil
 * both, which tells a damaged line from one that a killed writer left unfinished.
 */

const MEGABYTE = 1_000_000;
/** `text` is about the longest string that JavaScript holds. Play never needs a campaign as one. */
export const MAX_BYTES = { entry: 4 * MEGABYTE, line: 64 * MEGABYTE, text: 500 * MEGABYTE };

const LEAD = '{"size":';
const HEAD = /^\{"size":(\d{1,9}),/;
const TAIL = /^,"sum":"([0-9a-f]{8})"\}$/;
const TAIL_LENGTH = ',"sum":"00000000"}'.length;
const ENDS = /"sum":\s*"[0-9a-f]{8}"\s*\}/g;

export function checkSize(what: keyof typeof MAX_BYTES, bytes: number): void {
  if (bytes > MAX_BYTES[what])
    throw new CampaignError({ code: 'too-large', what, megabytes: MAX_BYTES[what] / MEGABYTE });
}

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');

/** FNV-1a, 32 bits. */
export function checksum(text: string, end = text.length): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < end; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return hex(sum >>> 0, 8);
}

function closed(start: string): string {
  return `${start},"sum":"${checksum(start)}"}`;
}

export function seal(record: object): string {
  // ASCII survives any editor's encoding and any normalisation of accents.
  const fields = JSON.stringify(record)
    .slice(1, -1)
    .replace(/[\u007f-\uffff]/g, (char) => `\\u${hex(char.charCodeAt(0), 4)}`);
  return closed(`${LEAD}${fields.length},${fields}`);
}

function sumOf(line: string): string | undefined {
  return TAIL.exec(line.slice(-TAIL_LENGTH))?.[1];
}

export function isWhole(line: string): boolean {
  return sumOf(line) === checksum(line, line.length - TAIL_LENGTH);
}

/** The start of a line, shorter than it says that it is. */
function isTorn(line: string): boolean {
  if (sumOf(line)) return false;
  const head = HEAD.exec(line);
  if (!head) return LEAD.startsWith(line) || /^\{"size":\d{1,9}$/.test(line);
  const end = head[0].length + Number(head[1]);
  return line.length <= end || closed(line.slice(0, end)).startsWith(line);
}

/** `undefined` for what is not a JSON object. */
export function parseLine(line: string): Record<string, unknown> | undefined {
  try {
    const record: unknown = line.startsWith('{') && JSON.parse(line);
    return isRecord(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The line as it was sealed, if another program has only laid it out anew. The checksum proves it. */
function restored(line: string): string | undefined {
  for (const spelling of [line, line.replaceAll(', ', ',')]) {
    const { size: _, sum, ...record } = parseLine(spelling) ?? {};
    if (typeof sum !== 'string' || line.length > MAX_BYTES.entry) return undefined;
    try {
      const sealed = seal(record);
      if (sumOf(sealed) === sum) return sealed;
    } catch {
      // Nested too deep to be ours.
    }
  }
  return undefined;
}

export type Found = readonly [line: string, state: 'whole' | 'torn' | 'altered'];

/** What lies between two newlines: one line as a rule, but more where files were joined or a power cut left NULs. */
export function linesIn(row: string): Found[] {
  const text = row.trim();
  if (text === '') return [];
  if (isWhole(text)) return [[text, 'whole']];
  return text.split(/\0+/).flatMap((part, nuls) => {
    const pieces = part.replace(ENDS, '$&\n').split('\n');
    return pieces.flatMap((piece, index): Found[] => {
      const line = piece.trim();
      const whole = restored(line);
      // NULs stand for a write that did not reach the disk, and what follows them is the rest of it.
      const unfinished = (nuls > 0 && index === 0) || (line !== '' && isTorn(line));
      return whole ? [[whole, 'whole']] : unfinished ? [[line, 'torn']] : line ? [[line, 'altered']] : [];
    });
  });
}

/** Each row of a text, with its number from 1. */
export function* rowsOf(text: string): Generator<[row: string, number: number]> {
  // A JSON formatter spreads each line over many.
  const rows = /^\s*\{\r?\n/.test(text) ? text.replace(/\r?\n/g, '') : text;
  for (let start = 0, number = 1; start < rows.length; number++) {
    const found = rows.indexOf('\n', start);
    const end = found < 0 ? rows.length : found;
    if (end > start) yield [rows.slice(start, end), number];
    start = end + 1;
  }
}

/** A file's text: UTF-8, or UTF-16 with its byte-order mark. */
export function decodeCampaign(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** Whether a text begins as a campaign does. */
export function looksLikeCampaign(text: string): boolean {
  return /"sortilege":\s*"campaign"|^\s*\{"size":\d+,/.test(text.slice(0, 200));
}
