import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { Change } from '../campaign/changes.ts';
import { type Checkpoint, checkpointLine, fileOf, isCheckpoint, readCheckpoint } from '../campaign/checkpoint.ts';
import { newId, readHeader } from '../campaign/entry.ts';
import { attempt, CampaignError, NeedsEarlier } from '../campaign/error.ts';
import { Journal } from '../campaign/journal.ts';
import { checkSize, decodeCampaign, linesIn, looksLikeCampaign, MAX_BYTES } from '../campaign/line.ts';
import { addFound } from '../campaign/load.ts';
import { readStart, rowsFrom, sizeOf, withFile, withReadable } from './disk.ts';

/** The last checkpoint is first looked for among so many bytes. */
const TAIL = 2 ** 18;
/** Reading a file leaves so many entries in memory, unless more are asked for. */
const RECENT = 500;

/** The checkpoints to start from, each further from the end than the last. */
function* checkpointsOf(path: string): Generator<Checkpoint> {
  const size = sizeOf(path);
  let reached = size;
  for (let tail = TAIL; tail < 4 * size; tail *= 4) {
    const lines: string[] = [];
    for (const [row] of rowsFrom(path, Math.max(0, size - tail))) {
      if (isCheckpoint(row)) lines.push(row.trim());
      if (reached < size && lines.length > 0) break;
    }
    const checkpoint = lines.length > 0 ? readCheckpoint(lines.at(-1) as string) : undefined;
    if (!checkpoint || !(checkpoint.position >= 0 && checkpoint.position < reached)) continue;
    reached = checkpoint.position;
    yield checkpoint;
  }
}

/** A journal that follows its file as it grows. */
class JournalReader {
  readonly journal: Journal;
  /** The last one in the file. */
  checkpoint: string | undefined;
  private readonly path: string;
  private readonly recent: number;
  /** Where to read on, and the number of that row. */
  private offset: number;
  private number = 1;
  private pastHeader: boolean;

  constructor(path: string, start?: Checkpoint, recent = Infinity) {
    const bytes = readStart(path);
    const text = decodeCampaign(bytes);
    if (!looksLikeCampaign(text.trimStart())) throw new CampaignError({ code: 'not-a-campaign' });
    // No line can be added to UTF-16, or to a formatter's layout.
    if (bytes[0] === 0xff || bytes[0] === 0xfe || /^\s*\{\r?\n/.test(text))
      throw new CampaignError({ code: 'resaved' });
    let header = '';
    for (const [row] of rowsFrom(path, 0)) {
      header = linesIn(row)[0]?.[0] ?? '';
      if (header) break;
    }
    this.path = path;
    this.recent = recent;
    this.offset = start?.position ?? 0;
    this.pastHeader = start !== undefined;
    this.journal = new Journal(readHeader(header, 1), start);
    this.catchUp();
    if (this.journal.length === start?.length) throw new NeedsEarlier();
  }

  catchUp(): void {
    for (const [row, start, end, isLast] of rowsFrom(this.path, this.offset)) {
      if (isCheckpoint(row)) this.checkpoint = row.trim();
      const found = linesIn(row);
      for (const one of found) {
        if (this.pastHeader) addFound(this.journal, one, this.number, start);
        this.pastHeader = true;
      }
      this.journal.forget(this.recent);
      if (!isLast) this.number++;
      // Its writer may not have finished the last row, which is then read again.
      this.offset = isLast && found.length === 1 && found[0]?.[1] === 'torn' ? start : end;
    }
  }
}

/** The ways to read a file, from the cheapest to the one that holds it all. */
function* readersOf(path: string): Generator<(recent: number) => JournalReader, never> {
  for (const start of checkpointsOf(path)) {
    yield (recent) => {
      try {
        return new JournalReader(path, start, recent);
      } catch {
        // A checkpoint is only a cache. Real damage shows again from the start, where its line has a number.
        throw new NeedsEarlier();
      }
    };
  }
  yield (recent) => new JournalReader(path, undefined, recent);
  for (;;) yield () => new JournalReader(path);
}

/** One write, so that writers never interleave; its newline comes first, so that a torn line swallows nothing. */
function append(file: number, line: string): void {
  if (fs.writeSync(file, `\n${line}`) <= line.length) throw new CampaignError({ code: 'disk-full' });
}

const APPEND = fs.constants.O_WRONLY | fs.constants.O_APPEND;

function notSynced({ cause }: CampaignError): CampaignError {
  return new CampaignError({ code: 'not-synced', detail: String((cause as NodeJS.ErrnoException).code) }, { cause });
}

/** A campaign on a local disk, read from its end. There is no lock, so a killed writer holds up nobody. */
export class CampaignFile {
  private readonly path: string;
  private readonly ways: Generator<(recent: number) => JournalReader, never>;
  private reader: JournalReader | undefined;

  constructor(path: string) {
    this.path = path;
    this.ways = readersOf(path);
  }

  /** As it was last read. */
  get journal(): Journal {
    return (this.reader as JournalReader).journal;
  }

  /** The campaign as it is now, with at least its `last` entries at hand. */
  history(last: number): Journal {
    if (last === Infinity) this.reader = new JournalReader(this.path);
    return this.read(
      (journal) => {
        if (journal.done.length < last && journal.earlier > 0) throw new NeedsEarlier();
        return journal;
      },
      Math.max(RECENT, last),
    );
  }

  /** Asks something of the campaign as it is now, reading as far back as the question needs. */
  private read<Value>(ask: (journal: Journal) => Value, recent = RECENT): Value {
    for (;;) {
      try {
        if (this.reader) this.reader.catchUp();
        else this.reader = this.ways.next().value(recent);
        return ask(this.reader.journal);
      } catch (error) {
        if (!(error instanceof NeedsEarlier)) throw error;
        this.reader = undefined;
      }
    }
  }

  /** Makes a change, and returns once it is on the disk. */
  change<Answer>(change: Change<Answer>): Answer {
    // Each try has the same id, which tells a lost race from another copy's step.
    const id = newId();
    for (;;) {
      const { answer, entry } = this.read((journal) => {
        const { answer, draft } = change(journal);
        return { answer, entry: draft && journal.prepare({ ...draft, id: draft.id ?? id }) };
      });
      if (!entry) return answer;
      // A race that is already lost need not leave a line behind.
      if (this.read(({ length }) => length) >= entry.length) continue;
      let written = false;
      const failure = attempt(() =>
        withFile(this.path, APPEND, (file) => {
          append(file, entry.line);
          written = true;
          fs.fsyncSync(file);
        }),
      );
      if (failure && !written) throw failure;
      const { won, overtaken } = this.read(({ lines, length }) => ({
        won: lines.includes(entry.line),
        overtaken: length >= entry.length,
      }));
      // Another program has replaced the file.
      if (!overtaken) throw new CampaignError({ code: 'file-refused', detail: 'ESTALE' });
      if (!won) continue;
      if (failure) throw notSynced(failure);
      this.renewCheckpoint();
      return answer;
    }
  }

  /** Without it the campaign only opens more slowly, so a failure is no fault. */
  private renewCheckpoint(): void {
    const { journal, checkpoint: stored } = this.reader as JournalReader;
    const line = journal.checkpoint && checkpointLine(journal.checkpoint);
    if (!line || line === stored || line.length > MAX_BYTES.line) return;
    attempt(() => withFile(this.path, APPEND, (file) => append(file, line)));
  }
}

/** A whole file, whatever state it is in. */
export function readCampaignText(path: string): string {
  checkSize('text', sizeOf(path));
  return decodeCampaign(withReadable(path, (file) => fs.readFileSync(file)));
}

export function isCampaignFile(path: string): boolean {
  return attempt(() => looksLikeCampaign(decodeCampaign(readStart(path)))) === true;
}

/** Gives a file a name that no other has. */
function claim(temporary: string, path: string): void {
  try {
    fs.linkSync(temporary, path);
  } catch {
    // FAT and many shared folders have no hard links. There an empty file holds the name, if it is free.
    fs.closeSync(fs.openSync(path, 'wx'));
    try {
      fs.renameSync(temporary, path);
    } catch (error) {
      fs.unlinkSync(path);
      throw error;
    }
  }
}

/** The campaign appears whole or not at all, and never in place of another file. */
export function createCampaignFile(path: string, journal: Journal): void {
  const folder = dirname(path);
  const temporary = join(folder, `.sortilege-${newId()}.tmp`);
  withFile(temporary, 'wx', (file) => {
    try {
      fs.writeFileSync(file, fileOf(journal.header, journal.lines, journal.checkpoint));
      fs.fsyncSync(file);
      claim(temporary, path);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
  // The new name must reach the disk too, where a folder can be synced: not on Windows, nor on some shared ones.
  const failure = attempt(() => withFile(folder, 'r', fs.fsyncSync));
  if (failure && (failure.cause as NodeJS.ErrnoException).code === 'EIO') throw notSynced(failure);
}
