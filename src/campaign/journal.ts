import type { Event, Random, SpellSource } from '../engine/index.ts';
import { EMPTY_STATE, frozen, InputError, type Language, NAME_LANGUAGES, type State, Table } from '../engine/index.ts';
import { type Checkpoint, fileOf, type LastIds } from './checkpoint.ts';
import { type Content, type Entry, FORMAT, type Header, isNote, type Link, newId, readEntry } from './entry.ts';
import { attempt, CampaignError, damaged, NeedsEarlier } from './error.ts';
import { foldEvents } from './fold-events.ts';
import { requestOf } from './format-1.ts';
import { seal } from './line.ts';
import { applyNotes, settingsOf } from './notes.ts';

/** The game at one point. */
export interface Snapshot {
  readonly state: State;
  /** With the seed, it decides the next dice. */
  readonly place: number;
  /** How many of the journal's notes it has taken in. */
  readonly notes: number;
}

/** An entry as the log lists it. `describeEntry` puts it in words. */
export interface HistoryEntry {
  readonly id: string;
  /** Counts from 1 among those that stand. */
  readonly number: number;
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
  readonly author: string | undefined;
  /** Only a `play` can be undone. */
  readonly kind: 'setup' | 'play' | 'note' | 'rename';
  /** What a `rename` named the campaign. */
  readonly name?: string;
  readonly line: string;
  readonly before: Snapshot;
  readonly after: Snapshot;
}

/** An entry that is ready to be stored, with the campaign as it will be. It is added to its journal once it is stored. */
export interface NewEntry extends Pick<Journal, 'header' | 'name' | 'state' | 'head' | 'length' | 'playedAt'> {
  readonly line: string;
}

/** What an entry that has been checked in full leads to. `make` cannot fail. */
interface Transition {
  readonly name?: string;
  readonly after: Snapshot;
  make(): void;
}

/** Checkpoints lie at least so many bytes of entries apart, and three times their own size. */
const SPACING = 64_000;
const MOST_CHECKPOINTS = 50;

/** A campaign's entries, folded. It does no I/O, and changes only by `add`. */
export class Journal {
  readonly header: Header;
  name: string;
  /** The last entry of the chain. */
  head: string | null = null;
  /** How many lines it has kept, and the last of them: all, unless it was resumed or told to forget. */
  length = 0;
  readonly lines: string[] = [];
  /** The entries that stand, oldest first, after `earlier` more that it does not hold. */
  readonly done: HistoryEntry[] = [];
  earlier = 0;
  /** Those that can be redone, the next one last. */
  readonly undone: HistoryEntry[] = [];
  /** When its last entry was written, a new name apart. */
  playedAt: number | undefined;
  /** The text that it was loaded from ended within a line: a copy cut short, or a writer killed as it wrote. */
  cutShort = false;
  /** By id, the entries that another with the same parent came before, and those that follow from them. */
  readonly strays = new Map<string, Link & { readonly line: string }>();
  /** Why play cannot go on: the last `unread` lines begin with one of a newer release, and are only kept. */
  newer: CampaignError | undefined;
  unread = 0;
  private now: Snapshot = { state: EMPTY_STATE, place: 0, notes: 0 };
  /** Undo does not take these back, so that a late step cannot reach another slot or effect by the same id. */
  private lastIds: LastIds = { lastEffect: 0, lastSlot: 0 };
  private readonly ids = new Set<string | null>();
  /** The events of each note, and when each subject was last set. */
  private readonly notes: { readonly events: readonly Event[]; readonly steps: number }[] = [];
  private readonly notedAt: Map<string, number>;
  private readonly start: Checkpoint | undefined;
  /** Each before a play that has never been undone. */
  private readonly checkpoints: Checkpoint[] = [];
  private untilCheckpoint = SPACING;

  /** From a checkpoint, it is to be given the lines from that `position` on. */
  constructor(header: Header, start?: Checkpoint) {
    this.header = frozen(header);
    this.name = start?.name ?? header.name;
    this.notedAt = new Map(start?.notedAt);
    this.start = start;
    this.ids.add(start?.head ?? null);
    if (!start) return;
    ({ head: this.head, length: this.length, earlier: this.earlier, lastIds: this.lastIds } = start);
    this.now = { state: start.state, place: start.place, notes: 0 };
    this.untilCheckpoint = 0;
  }

  get state(): State {
    return frozen(this.now.state);
  }

  get toUndo(): HistoryEntry | undefined {
    const last = this.newer ? undefined : this.find((entry) => !isNote(entry));
    return last?.kind === 'play' ? last : undefined;
  }

  get toRedo(): HistoryEntry | undefined {
    return this.newer ? undefined : this.undone.at(-1);
  }

  /** The one to store. It lies some way back, so that undo and the latest entries are within reach from it. */
  get checkpoint(): Checkpoint | undefined {
    return this.checkpoints.at(-2);
  }

  /** The latest entry that stands and passes the test. */
  find(test: (entry: HistoryEntry) => boolean): HistoryEntry | undefined {
    const found = this.done.findLast(test);
    if (!found && this.earlier > 0) throw new NeedsEarlier();
    return found;
  }

  /** Whether an entry has that id, even if it has been undone. */
  holds(id: string): boolean {
    if (!this.ids.has(id) && this.start) throw new NeedsEarlier();
    return this.ids.has(id);
  }

  /** A table at the campaign's present. What it plays does not reach the journal. */
  table(spells: SpellSource, lang?: Language, roll?: Random): Table {
    const { state, place } = this.now;
    const stated = NAME_LANGUAGES.find((language) => language === this.header.lang);
    return new Table(
      { ...state, ...this.lastIds },
      { spells, place, roll, seed: this.header.seed, lang: stated ?? lang },
    );
  }

  /** The next entry. It is read back as a loader would, so that nothing is ever stored that would not load. */
  prepare({ id = newId(), author, decidedAt, ...content }: Content): NewEntry {
    if (this.newer) throw this.newer;
    const { header, head } = this;
    if (decidedAt !== undefined && decidedAt !== head) throw new InputError({ code: 'stale-decision' }, []);
    const note = isNote(content);
    // A note must replace the one before it, even if that one's device had its clock ahead.
    const at = Math.max(Date.now(), ...(note ? [...this.notedAt.values()].map((last) => last + 1) : []));
    const line = seal({ id, parent: note ? undefined : head, format: FORMAT, at, author, ...content });
    try {
      const entry = readEntry(line, 0)[1]();
      if (entry.kind === 'note') this.folded(entry, 0);
      const { name = this.name, after } = this.transitionOf(entry, line, 0, 0);
      const playedAt = content.kind === 'rename' ? this.playedAt : at;
      return { line, header, name, state: after.state, head: note ? head : id, length: this.length + 1, playedAt };
    } catch (cause) {
      if (!(cause instanceof CampaignError) || cause.fault.code === 'too-large') throw cause;
      throw new CampaignError(
        { code: 'cannot-be-kept', detail: (cause.fault as { detail?: string }).detail },
        { cause },
      );
    }
  }

  /** Takes in one whole line, which has that number in a file and that position in its store. */
  add(line: string, number = this.length + 2, position = this.length): void {
    const kept = this.newer ?? attempt(() => this.fold(line, number, position), 'newer-entry');
    if (!kept) return;
    if (kept instanceof CampaignError) {
      this.newer = kept;
      this.unread++;
    }
    this.lines.push(line);
    this.length++;
    this.untilCheckpoint -= line.length;
  }

  /** Lets go of all but about the last `count` entries, so that a campaign of any length is read in bounded memory. */
  forget(count: number): void {
    if (this.done.length > 2 * count) this.earlier += this.done.splice(0, count).length;
    if (this.lines.length > 2 * count) this.lines.splice(0, count);
  }

  /** The campaign as a file, without its strays. */
  text(): string {
    if (this.lines.length < this.length) throw new NeedsEarlier();
    return fileOf(this.header, this.lines);
  }

  /** Whether the line is to be kept. */
  private fold(line: string, number: number, position: number): boolean {
    const [link, entry] = readEntry(line, number);
    const { id, parent } = link;
    if (this.length === this.start?.length && id !== this.start.next) throw new NeedsEarlier();
    if (parent !== undefined && parent !== this.head) {
      if (!this.ids.has(parent) && !this.strays.has(parent ?? ''))
        throw this.start ? new NeedsEarlier() : damaged(number, 'unknown-parent');
      if (!this.ids.has(id)) this.strays.set(id, { ...link, line });
      return false;
    }
    if (parent !== undefined && this.ids.has(id)) throw damaged(number, 'duplicate-id');
    const transition = attempt(() => this.transitionOf(entry(), line, number, position), 'newer-entry');
    if (transition instanceof CampaignError) {
      // No step stands on an entry that is off the chain, so play goes on without it.
      if (parent !== undefined) throw transition;
    } else {
      transition.make();
      this.now = transition.after;
      const last = (key: keyof LastIds): number => Math.max(this.lastIds[key], this.now.state[key]);
      this.lastIds = { lastEffect: last('lastEffect'), lastSlot: last('lastSlot') };
      this.name = transition.name ?? this.name;
    }
    if (parent !== undefined) this.head = id;
    if (link.kind !== 'rename') this.playedAt = Math.max(link.at, parent === undefined ? (this.playedAt ?? 0) : 0);
    this.ids.add(id);
    // A writer that lost a race has now got through.
    this.strays.delete(id);
    if (link.format === 1 && this.strays.size > 0) this.dropRetried(requestOf(line));
    return true;
  }

  private dropRetried(request: string): void {
    const latest = [...this.strays.values()].slice(-100);
    for (const { id, parent, line } of latest) {
      const alone = this.ids.has(parent ?? null) && !latest.some((other) => other.parent === id);
      if (alone && requestOf(line) === request) this.strays.delete(id);
    }
  }

  private folded({ format, steps }: Extract<Entry, { steps: unknown }>, number: number): Snapshot {
    let { state, place } = this.now;
    for (const { events, faces } of steps) {
      state = foldEvents(state, events, format, number);
      // As at a table, a cast that neither rolls nor spends leaves the dice where they were.
      if (events.length + faces.length > 0) place++;
    }
    return { ...this.now, state, place };
  }

  private list({ id, at, author, ...entry }: Entry, line: string, after: Snapshot): void {
    const kind = entry.kind as HistoryEntry['kind'];
    const name = 'name' in entry ? entry.name : undefined;
    const number = this.earlier + this.done.length + 1;
    this.done.push(frozen({ id, number, at, author, kind, name, line, before: this.now, after }));
  }

  private transitionOf(entry: Entry, line: string, number: number, position: number): Transition {
    if ('of' in entry) return this.reversal(entry.kind === 'undo', entry.of, number);
    if (!('steps' in entry) || isNote(entry)) return this.note(entry, line, number);
    const after = this.folded(entry, number);
    const make = (): void => {
      if (this.untilCheckpoint <= 0) this.mark(entry.id, position);
      this.list(entry, line, after);
      this.undone.length = 0;
    };
    return { after, make };
  }

  private note(entry: Entry, line: string, number: number): Transition {
    const { id, at, format } = entry;
    const isLatest = (subject: string): boolean => format === 1 || at >= (this.notedAt.get(subject) ?? 0);
    const settings = settingsOf(entry, number).filter(({ subject }) => isLatest(subject));
    const events = settings.flatMap(({ event }) => event ?? []);
    // Joining two copies may repeat a note.
    const isNew = !this.ids.has(id);
    const steps = isNew && 'steps' in entry ? entry.steps.length : 0;
    const { state, place, notes } = this.now;
    const after = { state: applyNotes(state, events), place: place + steps, notes: notes + 1 };
    const make = (): void => {
      for (const { subject } of settings) this.notedAt.set(subject, at);
      this.notes.push({ events, steps });
      if (isNew && format > 1) this.list(entry, line, after);
    };
    return { name: 'name' in entry && settings.length > 0 ? entry.name : undefined, after, make };
  }

  private reversal(back: boolean, of: string, number: number): Transition {
    const { done, undone, notes, checkpoints } = this;
    const target = back ? this.toUndo : this.toRedo;
    if (target?.id !== of) throw damaged(number, 'impossible-undo');
    const then = back ? target.before : target.after;
    const since = notes.slice(then.notes);
    const state = since.reduce((noted, { events }) => applyNotes(noted, events), then.state);
    const place = since.reduce((sum, { steps }) => sum + steps, then.place);
    const make = (): void => {
      const moved = back ? done.splice(done.lastIndexOf(target)).slice(1) : undone.splice(-1);
      for (const entry of moved) done.push(frozen({ ...entry, number: this.earlier + done.length + 1 }));
      if (back) undone.push(target);
      if (checkpoints.at(-1)?.next === of) checkpoints.pop();
    };
    return { after: { state, place, notes: notes.length }, make };
  }

  private mark(next: string, position: number): void {
    const { name, head, length, lastIds, checkpoints } = this;
    const { state, place } = this.now;
    const earlier = this.earlier + this.done.length;
    checkpoints.push({
      next,
      position,
      name,
      head,
      length,
      earlier,
      state,
      place,
      lastIds,
      notedAt: [...this.notedAt],
    });
    if (checkpoints.length > MOST_CHECKPOINTS) checkpoints.shift();
    this.untilCheckpoint = Math.max(SPACING, 3 * JSON.stringify(checkpoints.at(-1)).length);
  }
}
