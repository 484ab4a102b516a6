/** Orders names by how well they answer a query. It scans them: building an index would cost more than it saves. */
import { toId } from '../rules/fold.ts';
import { LONGEST_NAME, withRomanNumeral } from './names.ts';
import { typosIn } from './typos.ts';

/** The lower the better, and Infinity for no match. */
type Scorer = (key: string) => number;

/** The whole name, then its start, then the starts of its words in any order, then any part of it. */
function asTyped(query: string): Scorer {
  // An id loses its apostrophes, so "ours" has to find "lours".
  const starts = query.split('-').map((word) => new RegExp(`(?:^|-)${/^[aeiouh]../.test(word) ? '[ld]?' : ''}${word}`));
  const letters = query.replaceAll('-', '');
  const anywhere = letters.length > 3 ? new RegExp([...letters].join('-?')) : undefined;
  return (key: string): number => {
    if (key.startsWith(query)) return key === query ? 0 : 1;
    if (starts.every((start) => start.test(key))) return 2;
    return anywhere?.test(key) ? 3 : Infinity;
  };
}

/** Slips are counted word by word, and over the whole name in case a space is one of them. */
function withTypos(query: string): Scorer {
  const words = query.split('-').map((typed) => ({ typed, seen: new Map<string, number>() }));
  return (key: string): number => {
    const parts = key.split('-');
    let sum = 0;
    for (const { typed, seen } of words) {
      let least = Infinity;
      for (const part of parts) {
        let typos = seen.get(part);
        if (typos === undefined) {
          typos = typosIn(typed, part);
          seen.set(part, typos);
        }
        if (typos < least) least = typos;
      }
      sum += least;
      if (sum === Infinity) break;
    }
    return parts.length + words.length === 2 ? sum : Math.min(sum, typosIn(query, key));
  };
}

function ranked(keyLines: readonly string[], score: Scorer): number[] {
  const matches: { line: number; best: number }[] = [];
  for (let line = 0; line < keyLines.length; line++) {
    let best = Infinity;
    // Of two equal matches, the shorter name has less left to type.
    for (const key of (keyLines[line] as string).split(' ')) best = Math.min(best, score(key) * 1000 + key.length);
    if (best < Infinity) matches.push({ line, best });
  }
  return matches.sort((a, b) => a.best - b.best).map((match) => match.line);
}

/**
 * The first `limit` wanted lines that match, best first. Each line holds the names of one spell, as ids a space apart.
 * Typos are forgiven only when nothing matches as it was typed.
 */
export function bestLines(
  keyLines: readonly string[],
  typed: string,
  limit: number,
  wanted: (line: number) => boolean = () => true,
): number[] {
  const query = toId(withRomanNumeral(typed.slice(0, LONGEST_NAME)));
  if (!query) return [];
  const lines = firstWanted(ranked(keyLines, asTyped(query)), limit, wanted);
  return lines.length > 0 ? lines : firstWanted(ranked(keyLines, withTypos(query)), limit, wanted);
}

/** Stops at the limit, since asking about a line reads its spell. */
export function firstWanted(lines: readonly number[], limit: number, wanted: (line: number) => boolean): number[] {
  const kept: number[] = [];
  for (const line of lines) {
    if (kept.length >= limit) break;
    if (wanted(line)) kept.push(line);
  }
  return kept;
}
