import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Header } from '../../campaign/entry.ts';
import { CampaignError } from '../../campaign/error.ts';
import type { Journal } from '../../campaign/journal.ts';
import type { RuleSet } from '../../engine/index.ts';

/** What the list of campaigns shows. */
export interface Summary {
  readonly id: string;
  readonly name: string;
  readonly rules: RuleSet;
  /** Their names. */
  readonly creatures: readonly string[];
  readonly clock: number;
  /** When it was last stored here, and when its last entry was written, in milliseconds since 1970. */
  readonly changedAt: number;
  readonly playedAt?: number;
  readonly header: Header;
  /** How many entries are stored, and the id of the chain's last. */
  readonly length: number;
  readonly head: string | null;
}

interface Schema extends DBSchema {
  campaigns: { key: string; value: Summary };
  /** The journal's lines, by campaign and place from 0. */
  lines: { key: [string, number]; value: string };
  /** Each campaign's latest checkpoint. */
  checkpoints: { key: string; value: string };
}

const STORES = ['campaigns', 'lines', 'checkpoints'] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
export type Writing = Transaction<'readwrite'>;

export function linesBetween(id: string, from = 0, before = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, before], false, true);
}

type End = Pick<Journal, 'header' | 'name' | 'state' | 'length' | 'head' | 'playedAt'>;

function summaryOf({ header, name, state, length, head, playedAt }: End): Summary {
  const { rules, clock } = state;
  const creatures = state.creatures.map(({ id, sheet }) => sheet.name ?? id);
  return { id: header.id, name, rules, creatures, clock, changedAt: Date.now(), playedAt, header, length, head };
}

/** Stores the last lines of a journal that has that end. `add` fails rather than replace a line. */
export async function putLines(writing: Writing, end: End, added: readonly string[]): Promise<void> {
  const lines = writing.objectStore('lines');
  const first = end.length - added.length;
  // A failure aborts the transaction, which reports it.
  for (const [index, line] of added.entries()) lines.add(line, [end.header.id, first + index]).catch(() => undefined);
  await writing.objectStore('campaigns').put(summaryOf(end));
}

function faultOf(cause: unknown): CampaignError {
  const full = (cause as Error | null)?.name === 'QuotaExceededError';
  return new CampaignError({ code: full ? 'store-full' : 'store-refused' }, { cause });
}

/** IndexedDB, with its failures as `CampaignError`s. A connection that the browser drops is opened again. */
export class Database {
  private readonly name: string;
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string) {
    this.name = name;
  }

  read<Value>(work: (reading: Transaction<'readonly'>) => Promise<Value>): Promise<Value> {
    return this.run('readonly', work);
  }

  /** All or nothing. It resolves only once the transaction is complete, and on the disk. */
  write<Value>(work: (writing: Writing) => Promise<Value>): Promise<Value> {
    return this.run('readwrite', work);
  }

  close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }

  private async begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
    try {
      this.connection ??= openDB<Schema>(this.name, 1, {
        upgrade(database) {
          database.createObjectStore('campaigns', { keyPath: 'id' });
          database.createObjectStore('lines');
          database.createObjectStore('checkpoints');
        },
        blocking: () => this.close(),
      });
      return (await this.connection).transaction(STORES, mode, { durability: 'strict' });
    } catch (cause) {
      this.close();
      throw faultOf(cause);
    }
  }

  private async run<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Value>,
  ): Promise<Value> {
    const transaction = await this.begin(mode).catch(() => this.begin(mode));
    try {
      const [value] = await Promise.all([work(transaction), transaction.done]);
      return value;
    } catch (error) {
      const failure = transaction.error ?? error;
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw failure instanceof DOMException ? faultOf(failure) : failure;
    }
  }
}
