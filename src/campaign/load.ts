import { isCheckpoint } from './checkpoint.ts';
import { newHeader } from './create.ts';
import { type Header, readHeader } from './entry.ts';
import { attempt, CampaignError, damaged } from './error.ts';
import { Journal } from './journal.ts';
import { type Found, linesIn, parseLine, rowsOf, seal } from './line.ts';

function* found(text: string): Generator<[found: Found, number: number]> {
  for (const [row, number] of rowsOf(text)) for (const one of linesIn(row)) yield [one, number];
}

/** Adds what a file holds after its header. A second copy of the file may follow the first, header and all. */
export function addFound(journal: Journal, [line, state]: Found, number: number, position?: number): void {
  if (isCheckpoint(line)) return;
  if (state === 'altered') throw damaged(number, 'altered');
  journal.cutShort = state === 'torn';
  if (state === 'torn' || (line.includes('"sortilege":"campaign"') && line === seal(journal.header))) return;
  journal.add(line, number, position);
}

/** Reads a campaign file. It folds events and runs no rule; a fault throws a `CampaignError`. */
export function loadCampaign(text: string): Journal {
  let journal: Journal | undefined;
  for (const [one, number] of found(text)) {
    if (journal) addFound(journal, one, number);
    else journal = new Journal(readHeader(one[0], number));
  }
  if (!journal) throw new CampaignError({ code: 'not-a-campaign' });
  return journal;
}

/** The same entries under another header, as far as they go on from one another. */
export function copyOf(header: Header, lines: readonly string[]): Journal {
  const copy = new Journal(header);
  for (const line of lines) attempt(() => copy.add(line));
  return copy;
}

/** The other ways that the game went in a journal's file: for each, the lines that are off the chain, oldest first. */
export function branchesOf({ strays }: Journal): string[][] {
  const parents = new Set([...strays.values()].map(({ parent }) => parent));
  const tips = [...strays.values()].filter(({ id }) => !parents.has(id));
  return tips.map((tip) => {
    const lines = new Set<string>();
    for (
      let stray: typeof tip | undefined = tip;
      stray && !lines.has(stray.line);
      stray = strays.get(stray.parent ?? '')
    )
      lines.add(stray.line);
    return [...lines].reverse();
  });
}

/** A new campaign in which that branch is the game. It has all the notes. */
export function followBranch(journal: Journal, branch: readonly string[]): Journal {
  const { parent: fork } = parseLine(branch[0] ?? '') ?? {};
  const at = journal.lines.findIndex((line) => parseLine(line)?.parent === fork);
  const notes = journal.lines.slice(at).filter((line) => parseLine(line)?.parent === undefined);
  return copyOf(newHeader(journal.header), [...journal.lines.slice(0, at), ...branch, ...notes]);
}

/** Goes on with entries that follow a lost one: the first child of each lost entry takes the head as its parent. */
function bridged(journal: Journal, later: Iterable<string>): Journal | undefined {
  const copy = copyOf(newHeader(journal.header), journal.lines);
  const gaps = new Set<unknown>();
  for (const line of later) {
    const { size: _, sum: __, ...entry } = parseLine(line) ?? {};
    if (!attempt(() => copy.add(line)) || entry.parent === undefined || gaps.has(entry.parent)) continue;
    gaps.add(entry.parent);
    attempt(() => copy.add(seal({ ...entry, parent: copy.head })));
  }
  return copy.length > journal.length ? copy : undefined;
}

export interface Salvage {
  /** A new campaign, with an id of its own unless nothing is lost. */
  readonly journal: Journal;
  /** How many lines it lacks: those that could not be read, those that stand on one, and those of other branches. */
  readonly lost: number;
  /** For `followBranch`. */
  readonly branches: readonly string[][];
  /** The game with the later entries too, as far as they fit without those that are lost; none if there are none. */
  readonly pastDamage?: Journal;
}

/** The game up to the first entry that cannot be read. `name` serves if the header cannot be. */
export function salvageCampaign(text: string, name = 'Sortilège'): Salvage {
  let read: Journal | undefined;
  let hasHeader = false;
  let lost = 0;
  const refused = new Set<string>();
  for (const [one, number] of found(text)) {
    const [line, state] = one;
    if (!read) {
      const header = attempt(() => readHeader(line, number));
      hasHeader = !(header instanceof CampaignError);
      read = new Journal(header instanceof CampaignError ? newHeader({ name }) : header);
      if (hasHeader) continue;
    }
    const into = read;
    if (state === 'altered' && !isCheckpoint(line)) lost++;
    else if (attempt(() => addFound(into, one, number))) refused.add(line);
    else refused.delete(line);
  }
  if (!read || (!hasHeader && read.length === 0)) throw new CampaignError({ code: 'not-a-campaign' });
  lost += refused.size + read.strays.size + read.unread;
  const journal = lost === 0 ? read : copyOf(newHeader(read.header), read.lines.slice(0, read.length - read.unread));
  const pastDamage = refused.size > 0 && !read.newer ? bridged(journal, refused) : undefined;
  return { journal, lost, branches: branchesOf(read), pastDamage };
}
