import type { SpellSource } from '../rules/spell/source.ts';
import { EMPTY_STATE, type State } from '../rules/state/state.ts';
import type { Language } from '../rules/vocabulary.ts';
import { Table } from '../table/table.ts';
import { type Content, type Entry, type Header, newId, readEntry } from './entry.ts';
import { CampaignError, damaged } from './error.ts';
import { foldEvents } from './fold-events.ts';
import { checkSize, seal } from './line.ts';

/** The game at one point. With the seed, `place` decides the next dice. */
export interface Moment {
  readonly state: State;
  readonly place: number;
}

/** An entry of steps, which undo takes back as one. `describeDeed` puts it in words. */
export interface Deed {
  readonly id: string;
  /** Counts from 1 among the deeds that stand. */
  readonly number: number;
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
  /** The setup is never undone. */
  readonly setup: boolean;
  readonly line: string;
  readonly before: Moment;
  readonly after: Moment;
}

/** An entry ready to be stored, and to be added to its journal once it is. */
export interface Draft {
  readonly id: string;
  readonly line: string;
  /** The campaign once it is added. */
  readonly name: string;
  readonly state: State;
}

/** What an entry that has been checked in full leads to. `make` cannot fail. */
interface Sequel extends Pick<Draft, 'name' | 'state'> {
  make(): void;
}

/** Enough to go on from a journal's end without its start. It is a cache: the lines alone are the campaign. */
export interface Checkpoint {
  readonly header: Header;
  readonly name: string;
  readonly head: string | null;
  readonly length: number;
  readonly bytes: number;
  /** The deeds left out, and the game after them. */
  readonly earlier: number;
  readonly start: Moment;
  readonly done: readonly string[];
  readonly undone: readonly string[];
}

/** A campaign's entries, folded. It does no I/O, and changes only by `add`. */
export class Journal {
  readonly header: Header;
  name: string;
  /** The last entry of the chain. */
  head: string | null = null;
  /** The entries on the chain, and the size of their lines. */
  length = 0;
  bytes = 0;
  /** The chain's lines; after `resume`, only those added since. */
  readonly lines: string[] = [];
  /** The deeds that stand, oldest first. */
  readonly done: Deed[] = [];
  /** Those that can be redone, the next one last. */
  readonly undone: Deed[] = [];
  /** How many deeds came before `done`: none, unless it was resumed. */
  earlier = 0;
  /** The text that it was loaded from ended within a line: a copy cut short, or a writer killed as it wrote. */
  cutShort = false;
  private start: Moment = { state: EMPTY_STATE, place: 0 };
  /** Whether each entry seen is on the chain. */
  private readonly seen = new Map<string, boolean>();

  constructor(header: Header) {
    this.header = header;
    this.name = header.name;
  }

  static resume({ header, name, head, length, bytes, earlier, start, done, undone }: Checkpoint): Journal {
    const journal = new Journal(header);
    Object.assign(journal, { name, head, length, bytes, earlier, start });
    for (const line of [...done, ...undone.toReversed()])
      journal.done.push(journal.deedOf(readEntry(line, 0), line, 0));
    journal.undone.push(...journal.done.splice(done.length).reverse());
    return journal;
  }

  private get now(): Moment {
    return this.done.at(-1)?.after ?? this.start;
  }

  get state(): State {
    return this.now.state;
  }

  get toUndo(): Deed | undefined {
    const last = this.done.at(-1);
    return last?.setup ? undefined : last;
  }

  get toRedo(): Deed | undefined {
    return this.undone.at(-1);
  }

  /** A table at the campaign's present. What it plays does not reach the journal. */
  table(spells: SpellSource, lang?: Language): Table {
    const { state, place } = this.now;
    return new Table(state, { spells, place, seed: this.header.seed, lang: this.header.lang ?? lang });
  }

  /** Whether that entry is on the chain; `undefined` if it has not been seen. */
  holds(id: string): boolean | undefined {
    return this.seen.get(id);
  }

  /** The next entry. It is read back as a loader would, so that nothing is ever stored that would not load. */
  draft(content: Content): Draft {
    const id = newId();
    const line = seal({ id, parent: this.head, at: Date.now(), ...content });
    checkSize('campaign', this.bytes + line.length + 10_000);
    try {
      const { name, state } = this.sequelOf(readEntry(line, 0), line, 0);
      return { id, line, name, state };
    } catch (cause) {
      if (!(cause instanceof CampaignError) || cause.fault.code !== 'damaged') throw cause;
      throw new CampaignError({ code: 'cannot-be-kept', detail: cause.fault.detail }, { cause });
    }
  }

  /** Takes in one whole line. A parent's first child wins; a later one lost a race, and is passed over. */
  add(line: string, number = this.length + 2): void {
    const entry = readEntry(line, number);
    const { id, parent } = entry;
    if (parent !== this.head) {
      if (parent !== null && !this.seen.has(parent)) throw damaged(number, 'unknown-parent');
      if (!this.seen.has(id)) this.seen.set(id, false);
      return;
    }
    if (this.seen.has(id)) throw damaged(number, 'duplicate-id');
    this.sequelOf(entry, line, number).make();
    this.seen.set(id, true);
    this.lines.push(line);
    this.head = id;
    this.length++;
    this.bytes += line.length + 1;
  }

  /** The campaign as a file. Not for a resumed journal, which lacks its start. */
  text(): string {
    return [seal(this.header), ...this.lines].join('\n');
  }

  /** With its last `deeds` deeds. */
  checkpoint(deeds: number): Checkpoint {
    const { header, name, head, length, bytes } = this;
    const done = this.done.slice(-deeds);
    return {
      ...{ header, name, head, length, bytes },
      earlier: this.earlier + this.done.length - done.length,
      start: done[0]?.before ?? this.start,
      done: done.map(({ line }) => line),
      undone: this.undone.map(({ line }) => line),
    };
  }

  private deedOf(entry: Entry, line: string, lineNumber: number): Deed {
    const before = this.now;
    const steps = 'steps' in entry ? entry.steps : [];
    const state = steps.reduce((folded, { events = [] }) => foldEvents(folded, events, lineNumber), before.state);
    const place = before.place + steps.length;
    const number = this.earlier + this.done.length + 1;
    return { id: entry.id, number, at: entry.at, setup: entry.kind === 'setup', line, before, after: { state, place } };
  }

  private sequelOf(entry: Entry, line: string, number: number): Sequel {
    const { name, state, done, undone } = this;
    if (entry.kind === 'rename')
      return { name: entry.name, state, make: () => Object.assign(this, { name: entry.name }) };
    if ('of' in entry) {
      const back = entry.kind === 'undo';
      const [deed, from, to] = back ? [this.toUndo, done, undone] : [this.toRedo, undone, done];
      if (deed?.id !== entry.of) throw damaged(number, 'impossible-undo');
      return { name, state: (back ? deed.before : deed.after).state, make: () => to.push(...from.splice(-1)) };
    }
    const deed = this.deedOf(entry, line, number);
    const make = (): void => {
      done.push(deed);
      undone.length = 0;
    };
    return { name, state: deed.after.state, make };
  }
}
