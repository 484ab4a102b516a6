import { parseLine } from './line.ts';

/** How another copy of a campaign stands to ours. `joinable`: each has what the other lacks, but only one has played. */
export type SyncStatus = 'identical' | 'ahead' | 'behind' | 'joinable' | 'diverged';

const isOnChain = (line: string): boolean => parseLine(line)?.parent !== undefined;

function lacking(lines: readonly string[], from: readonly string[]): string[] {
  const known = new Set(from);
  return [...new Set(lines)].filter((line) => !known.has(line));
}

/** `added` are the lines that make ours hold both, if it can. */
export function join(ours: readonly string[], theirs: readonly string[]): { status: SyncStatus; added: string[] } {
  const [onlyOurs, onlyTheirs] = [lacking(ours, theirs), lacking(theirs, ours)];
  if (onlyTheirs.length === 0) return { status: onlyOurs.length === 0 ? 'identical' : 'behind', added: [] };
  const theyPlayed = onlyTheirs.some(isOnChain);
  if (theyPlayed && onlyOurs.some(isOnChain)) return { status: 'diverged', added: [] };
  // Our notes come again after their steps, which may hold a sheet with the favourites of before.
  const added = theyPlayed ? [...theirs.slice(theirs.indexOf(onlyTheirs[0] as string)), ...onlyOurs] : onlyTheirs;
  return { status: onlyOurs.length === 0 ? 'ahead' : 'joinable', added };
}
