import { CampaignError } from '../../campaign/error.ts';
import { type Checkpoint, Journal } from '../../campaign/journal.ts';
import { isWhole, seal } from '../../campaign/line.ts';
import { apply } from '../../rules/state/apply.ts';
import { EMPTY_STATE } from '../../rules/state/state.ts';
import { type Database, linesBetween, type Summary } from './database.ts';

/** A checkpoint keeps so many deeds, and is renewed after so many entries. */
export const RECENT = 100;
/** A long campaign is read so many lines at a time, so that no tap waits for it. */
export const PAGE = 100;

/** A release whose state has another shape passes over the checkpoints of this one. */
const SHAPE = JSON.stringify(apply(EMPTY_STATE, { type: 'joined', sheet: { id: '' } }));

export interface Stored {
  readonly summary: Summary;
  readonly lines: string[];
}

export function readLines(database: Database, id: string, from = 0, before = Infinity): Promise<Stored> {
  return database.read(async (reading) => {
    const summary = await reading.objectStore('campaigns').get(id);
    if (!summary) throw new CampaignError({ code: 'campaign-missing' });
    return { summary, lines: await reading.objectStore('lines').getAll(linesBetween(id, from, before)) };
  });
}

export function fileOf(header: object, lines: readonly string[]): string {
  return [seal(header), ...lines].join('\n');
}

export async function readWhole(database: Database, id: string): Promise<Journal> {
  let journal: Journal | undefined;
  for (let from = 0; ; from += PAGE) {
    const { summary, lines } = await readLines(database, id, from, from + PAGE);
    journal ??= new Journal(summary.header);
    for (const line of lines) journal.add(line);
    if (from + PAGE >= summary.length) return journal;
  }
}

/** Undo has reached the first deed that a resumed journal knows. */
export function isTooShallow(journal: Journal): boolean {
  return journal.earlier > 0 && journal.done.length === 0;
}

/** The checkpoint and the lines after it; nothing if they do not lead to the stored end, whatever the reason. */
export async function readRecent(database: Database, id: string): Promise<Journal | undefined> {
  try {
    const cached = await database.read((reading) => reading.objectStore('checkpoints').get(id));
    if (cached === undefined || !isWhole(cached)) return undefined;
    const checkpoint = JSON.parse(cached) as Checkpoint & { shape: string };
    if (checkpoint.shape !== SHAPE) return undefined;
    const journal = Journal.resume(checkpoint);
    const { summary, lines } = await readLines(database, id, journal.length);
    for (const line of lines) journal.add(line);
    return journal.head === summary.head && !isTooShallow(journal) ? journal : undefined;
  } catch {
    return undefined;
  }
}

/** Without it the campaign only opens more slowly, so a failure is no fault. */
export async function saveCheckpoint(database: Database, journal: Journal): Promise<void> {
  try {
    const { id } = journal.header;
    const cached = seal({ shape: SHAPE, ...journal.checkpoint(RECENT) });
    await database.write(async (writing) => {
      if (await writing.objectStore('campaigns').getKey(id)) await writing.objectStore('checkpoints').put(cached, id);
    });
  } catch {
    return;
  }
}
