import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Change } from '../campaign/changes.ts';
import { newId } from '../campaign/entry.ts';
import { CampaignError } from '../campaign/error.ts';
import type { Journal } from '../campaign/journal.ts';
import { checkSize, linesOf } from '../campaign/line.ts';
import { addUnlessTorn, loadCampaign, type Salvage, salvageCampaign } from '../campaign/load.ts';
import type { Fault } from '../text/campaign/fault.ts';

/** A campaign on a local disk. There is no lock, so a killed writer holds up nobody. */

const { O_APPEND, O_NONBLOCK, O_RDONLY, O_WRONLY } = fs.constants;
const NEWLINE = 10;
const FAULTS: Readonly<Record<string, Fault>> = {
  ENOENT: { code: 'file-missing' },
  EEXIST: { code: 'file-exists' },
  ENOSPC: { code: 'disk-full' },
  EDQUOT: { code: 'disk-full' },
};

function withFile<Value>(path: string, flags: number | string, use: (file: number) => Value): Value {
  try {
    const file = fs.openSync(path, flags);
    try {
      return use(file);
    } finally {
      fs.closeSync(file);
    }
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (!code || !syscall) throw cause;
    throw new CampaignError(FAULTS[code] ?? { code: 'file-refused', detail: code }, { cause });
  }
}

function readFrom(path: string, offset: number): Buffer {
  // Opening a named pipe would otherwise wait for ever.
  return withFile(path, O_RDONLY | O_NONBLOCK, (file) => {
    const stats = fs.fstatSync(file);
    if (!stats.isFile()) throw new CampaignError({ code: 'not-a-campaign' });
    checkSize('campaign', stats.size);
    const bytes = Buffer.allocUnsafe(Math.max(0, stats.size - offset));
    return bytes.subarray(0, fs.readSync(file, bytes, 0, bytes.length, offset));
  });
}

/** A journal that follows its file as it grows. */
class Follower {
  readonly journal: Journal;
  private readonly path: string;
  /** Where the last line read begins, and its number. It is read again, as its writer may not have finished. */
  private offset = 0;
  private number = 1;

  constructor(path: string) {
    const bytes = readFrom(path, 0);
    this.path = path;
    this.journal = loadCampaign(bytes.toString());
    this.advance(bytes);
  }

  /** Reads what has been added, and gives the file's size. */
  catchUp(): number {
    const bytes = readFrom(this.path, this.offset);
    const size = this.offset + bytes.length;
    for (const [line, number] of linesOf(bytes.toString(), this.number))
      if (!line.includes('"sortilege":"campaign"') || number > this.number) addUnlessTorn(this.journal, line, number);
    this.advance(bytes);
    return size;
  }

  private advance(bytes: Buffer): void {
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) this.number++;
    this.offset += bytes.lastIndexOf(NEWLINE) + 1;
  }
}

function append(path: string, line: string): void {
  withFile(path, O_WRONLY | O_APPEND, (file) => {
    // One write, so that writers never interleave; its newline comes first, so that a torn line swallows nothing.
    if (fs.writeSync(file, `\n${line}`) <= line.length) throw new CampaignError({ code: 'disk-full' });
    fs.fsyncSync(file);
  });
}

export function readCampaignFile(path: string): Journal {
  return loadCampaign(readFrom(path, 0).toString());
}

/** Makes a change, and returns once it is on the disk. `journal` may already hold later entries of other writers. */
export function changeCampaignFile<Answer>(path: string, change: Change<Answer>): { answer: Answer; journal: Journal } {
  const follower = new Follower(path);
  const { journal } = follower;
  for (;;) {
    const { head } = journal;
    const { answer, draft } = change(journal);
    if (!draft) return { answer, journal };
    checkSize('campaign', follower.catchUp() + draft.line.length + 1);
    // A race that is already lost need not leave a line behind.
    if (journal.head !== head) continue;
    append(path, draft.line);
    follower.catchUp();
    const won = journal.holds(draft.id);
    if (won) return { answer, journal };
    // Another program has replaced the file.
    if (won === undefined) throw new CampaignError({ code: 'file-refused', detail: 'ESTALE' });
  }
}

/** The file appears whole or not at all, and never in place of another. */
export function createCampaignFile(path: string, journal: Journal): void {
  const folder = dirname(path);
  const temporary = join(folder, `.sortilege-${newId()}.tmp`);
  withFile(temporary, 'wx', (file) => {
    try {
      fs.writeFileSync(file, journal.text());
      fs.fsyncSync(file);
      fs.linkSync(temporary, path);
    } finally {
      fs.unlinkSync(temporary);
    }
  });
  // The new name must reach the disk too. Windows cannot open a folder.
  if (process.platform !== 'win32') withFile(folder, 'r', fs.fsyncSync);
}

/** Saves what can be read of a campaign to a new file. */
export function salvageCampaignFile(path: string, to: string): Salvage {
  const salvage = salvageCampaign(readFrom(path, 0).toString(), basename(to).slice(0, 200));
  createCampaignFile(to, salvage.journal);
  return salvage;
}
