import { checkpointLine, readCheckpoint } from '../../campaign/checkpoint.ts';
import { readHeader } from '../../campaign/entry.ts';
import { CampaignError, damaged } from '../../campaign/error.ts';
import { Journal } from '../../campaign/journal.ts';
import { isWhole, seal } from '../../campaign/line.ts';
import { type Database, linesBetween, type Summary } from './database.ts';

/** A long campaign is read so many lines at a time, so that no tap waits for it. */
export const PAGE = 100;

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

/** Adds the stored lines that the journal lacks. */
export async function readOn(database: Database, journal: Journal): Promise<void> {
  for (;;) {
    const from = journal.length;
    const { summary, lines } = await readLines(database, journal.header.id, from, from + PAGE);
    for (const line of lines) {
      if (!isWhole(String(line))) throw damaged(journal.length + 2, 'altered');
      journal.add(line);
    }
    if (journal.length < Math.min(from + PAGE, summary.length)) throw damaged(journal.length + 2, 'missing');
    if (journal.length >= summary.length) return;
  }
}

async function readFrom(database: Database, id: string, cached?: string): Promise<Journal> {
  const { summary } = await readLines(database, id, 0, 1);
  const start = cached === undefined ? undefined : readCheckpoint(cached);
  const journal = new Journal(readHeader(seal(summary.header), 1), start);
  await readOn(database, journal);
  // A view names the step to undo, which may lie before the checkpoint.
  void journal.toUndo;
  return journal;
}

export function readWhole(database: Database, id: string): Promise<Journal> {
  return readFrom(database, id);
}

/** From its checkpoint; from its start if that fails, whatever the reason. */
export async function readRecent(database: Database, id: string): Promise<Journal> {
  const cached = await database.read((reading) => reading.objectStore('checkpoints').get(id));
  return readFrom(database, id, cached).catch(() => readWhole(database, id));
}

/** Without it the campaign only opens more slowly, so a failure is no fault. */
export async function saveCheckpoint(database: Database, { header: { id }, checkpoint }: Journal): Promise<void> {
  if (!checkpoint) return;
  const line = checkpointLine(checkpoint);
  const saving = database.write(async (writing) => {
    if (await writing.objectStore('campaigns').getKey(id)) await writing.objectStore('checkpoints').put(line, id);
  });
  await saving.catch(() => undefined);
}
