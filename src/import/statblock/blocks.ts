import { checkLimit } from '../limits.ts';
import { labelOf } from './fields.ts';

export interface Block {
  readonly title: string;
  /** The lines after the title. */
  readonly lines: readonly string[];
}

const CHALLENGE =
  /(?:^|[ (—-])(?:CR|FP) ?:? ?(?:\d+(?: ?[/⁄] ?\d+)?|[—-])(?: ?\/ ?(?:MR|RMY?) ?\d+)?\)?(?: \(?(?:XP|PX) [\d ,.]+\)?)?$/i;
const EXPERIENCE = /^(?:(?:XP|PX) ?:? ?\d|[\d ,.]{1,12}(?:XP|PX)$)/i;
const INITIATIVE = /^Ini(?:t|tiative)?\.? ?:? ?[-—+]? ?\d/i;
export const ALIGNMENT = /(?:^|[^\p{L}'])([LNC][GBNEM]|N)(?![\p{L}'])/u;

/** The most lines between a title and its Init line, wrapped ones included. */
const HEADER_LINES = 12;
const LONGEST_TITLE = 120;

function opensHeader(lines: readonly string[], at: number): boolean {
  const line = lines[at] as string;
  if (line.length > LONGEST_TITLE || !CHALLENGE.test(line)) return false;
  for (const next of lines.slice(at + 1, at + HEADER_LINES)) {
    if (EXPERIENCE.test(next) || INITIATIVE.test(next)) return true;
    if (CHALLENGE.test(next) || labelOf(next)) return false;
  }
  return false;
}

/** Without a challenge rating, a header is the short lines above Init, if they give an alignment. */
function titleAbove(lines: readonly string[], initiative: number, floor: number): number | undefined {
  const isHeader = (line: string): boolean => line.length <= LONGEST_TITLE && !/[.,;]$/.test(line) && !labelOf(line);
  const from = Math.max(floor, initiative - HEADER_LINES);
  const aligned = lines.slice(from, initiative).findLastIndex((line) => ALIGNMENT.test(line));
  if (aligned < 0) return undefined;
  let title = from + aligned;
  while (title > Math.max(floor, from + aligned - 2) && isHeader(lines[title - 1] as string)) title--;
  return title;
}

/** Where each title stands. */
function titlesIn(lines: readonly string[]): number[] {
  const titles: number[] = [];
  let floor = 0;
  let inHeader = false;
  lines.forEach((line, at) => {
    if (opensHeader(lines, at)) {
      const alone = line.replace(CHALLENGE, '').trim() === '';
      titles.push(alone && at > floor ? at - 1 : at);
      floor = at + 1;
      inHeader = true;
    } else if (INITIATIVE.test(line)) {
      const first = titles.length === 0 && at < HEADER_LINES;
      const title = inHeader ? undefined : first ? 0 : titleAbove(lines, at, floor);
      if (title !== undefined) titles.push(title);
      floor = at + 1;
      inHeader = false;
    }
  });
  return titles;
}

/** The stat blocks of a paste. What comes before the first title is one too, if it lists spells. */
export function splitBlocks(lines: readonly string[]): Block[] {
  const titles = titlesIn(lines);
  if (lines.slice(0, titles[0]).some((line) => labelOf(line) === 'spells')) titles.unshift(0);
  checkLimit('creatures', titles.length);
  return titles.map((start, rank) => {
    const own = lines.slice(start, titles[rank + 1]);
    checkLimit('blockCharacters', own.join('').length);
    const [first = '', ...rest] = own;
    return labelOf(first) === 'spells'
      ? { title: '', lines: own }
      : { title: first.replace(CHALLENGE, ''), lines: rest };
  });
}
