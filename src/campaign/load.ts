import { newHeader } from './create.ts';
import { type Header, readHeader } from './entry.ts';
import { CampaignError } from './error.ts';
import { Journal } from './journal.ts';
import { checkSize, isTorn, linesOf } from './line.ts';

/** Adds a line unless a killed writer left it unfinished, and says whether one did. */
export function addUnlessTorn(journal: Journal, line: string, number: number): boolean {
  const torn = isTorn(line);
  if (!torn) journal.add(line, number);
  return torn;
}

/** Reads a campaign file. It folds events and runs no rule; a fault throws a `CampaignError`. */
export function loadCampaign(text: string): Journal {
  checkSize('campaign', text.length);
  let journal: Journal | undefined;
  for (const [line, number] of linesOf(text)) {
    if (journal) journal.cutShort = addUnlessTorn(journal, line, number);
    else journal = new Journal(readHeader(line, number));
  }
  if (!journal) throw new CampaignError({ code: 'not-a-campaign' });
  return journal;
}

export interface Salvage {
  /** A new campaign, with an id of its own. */
  readonly journal: Journal;
  /** How many lines could not be read, or came after one that could not. */
  readonly lost: number;
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CampaignError) return undefined;
    throw error;
  }
}

/** After so many bad lines in a row, the chain is taken to be broken for good. */
const PATIENCE = 1000;

/** The game up to the first entry that cannot be read. `name` serves if the header cannot be. */
export function salvageCampaign(text: string, name = 'Sortilège'): Salvage {
  checkSize('campaign', text.length);
  let journal: Journal | undefined;
  let header: Header | undefined;
  let lost = 0;
  let inARow = 0;
  for (const [line, number] of linesOf(text)) {
    if (!journal) {
      header = attempt(() => readHeader(line, number));
      journal = new Journal(newHeader(header ?? { name }));
      if (header) continue;
    }
    const into = journal;
    const added = inARow < PATIENCE && attempt(() => addUnlessTorn(into, line, number)) !== undefined;
    inARow = added ? 0 : inARow + 1;
    if (!added) lost++;
  }
  if (!journal || (!header && journal.length === 0)) throw new CampaignError({ code: 'not-a-campaign' });
  return { journal, lost };
}

/** How a campaign's lines stand to those of another copy of it. */
export type Kinship = 'identical' | 'ahead' | 'behind' | 'diverged';

export function kinship(lines: readonly string[], to: readonly string[]): Kinship {
  if (lines.some((line, index) => index < to.length && line !== to[index])) return 'diverged';
  return lines.length === to.length ? 'identical' : lines.length > to.length ? 'ahead' : 'behind';
}
