import { type Change, play, redo, rename, undo, undoEntry } from '../../campaign/changes.ts';
import { type Checkpoint, fileOf } from '../../campaign/checkpoint.ts';
import { CampaignError, NeedsEarlier } from '../../campaign/error.ts';
import type { HistoryEntry, Journal, NewEntry } from '../../campaign/journal.ts';
import type { Language, Played, SpellSource, State, StepInput, Table } from '../../engine/index.ts';
import type { Fault } from '../../text/campaign/fault.ts';
import { createSignal, type Signal } from '../shell/signal.ts';
import { type Database, putLines } from './database.ts';
import { PAGE, readLines, readOn, readWhole, saveCheckpoint } from './reading.ts';

export interface CampaignView {
  readonly id: string;
  readonly name: string;
  readonly state: State;
  /** The entries that stand, oldest first; `earlier` more come before them, until `loadEarlier`. */
  readonly entries: readonly HistoryEntry[];
  readonly earlier: number;
  readonly toUndo: HistoryEntry | undefined;
  readonly toRedo: HistoryEntry | undefined;
  /** Why play cannot go on, until it can again. */
  readonly fault: Fault | undefined;
}

const STORE_FAULTS: readonly Fault['code'][] = ['store-full', 'store-refused', 'campaign-missing', 'damaged'];

function viewOf({ header, name, state, done, earlier, toUndo, toRedo, newer }: Journal): CampaignView {
  return { id: header.id, name, state, entries: [...done], earlier, toUndo, toRedo, fault: newer?.fault };
}

/** A campaign in one tab. Its view shows only what is stored. */
export class OpenCampaign {
  readonly view: Signal<CampaignView>;
  readonly id: string;
  private readonly database: Database;
  private readonly announce: () => void;
  private journal: Journal;
  /** The journal's length in the view. */
  private shown: number;
  private checkpoint: Checkpoint | undefined;
  /** The lines that a resumed journal lacks, so that export outlives the store. */
  private readonly opening: string[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(database: Database, journal: Journal, announce: () => void) {
    this.view = createSignal<CampaignView>(viewOf(journal));
    this.id = journal.header.id;
    this.database = database;
    this.announce = announce;
    this.journal = journal;
    this.shown = journal.length;
    this.renewCheckpoint();
    this.readOpening().catch(() => undefined);
  }

  /** A table at the present, for status, odds and previews. What it plays is not kept. */
  table(spells: SpellSource, lang?: Language): Table {
    return this.journal.table(spells, lang);
  }

  play(step: StepInput, spells: SpellSource, lang?: Language): Promise<Played> {
    return this.change(play(step, spells, lang));
  }

  /** With an id, that entry or none. */
  undo(id?: string): Promise<HistoryEntry> {
    return this.change(id === undefined ? undo : undoEntry(id));
  }

  redo(): Promise<HistoryEntry> {
    return this.change(redo);
  }

  rename(name: string): Promise<string> {
    return this.change(rename(name));
  }

  /** Resolves once the change is stored. If another tab got there first, it is decided again after that tab's. */
  change<Answer>(change: Change<Answer>): Promise<Answer> {
    return this.inTurn(async () => {
      for (;;) {
        await this.catchUp();
        const { answer, draft } = await this.reaching(() => change(this.journal));
        if (!draft) return answer;
        const entry = this.journal.prepare(draft);
        if (!(await this.store(entry))) continue;
        this.journal.add(entry.line);
        this.announce();
        // The step is stored, so failing to read further back is not its failure.
        await this.show().catch(() => undefined);
        this.renewCheckpoint();
        return answer;
      }
    });
  }

  /** Takes in what other tabs have stored. A failure shows in the view. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.catchUp()).catch(() => undefined);
  }

  /** Play goes on while the lines are read. */
  async loadEarlier(): Promise<void> {
    if (this.journal.earlier === 0) return;
    const reading = readWhole(this.database, this.id);
    await reading.catch(() => undefined);
    await this.inTurn(async () => {
      const whole = await reading;
      await readOn(this.database, whole);
      this.journal = whole;
      this.view.set(viewOf(whole));
    });
  }

  /** The campaign as a file: from memory, if the store has failed or the campaign was deleted. */
  async export(): Promise<string> {
    await this.refresh();
    await this.readOpening();
    const { header, lines, checkpoint } = this.journal;
    return fileOf(header, [...this.opening.slice(0, this.linesLacking), ...lines], checkpoint);
  }

  private get linesLacking(): number {
    return this.journal.length - this.journal.lines.length;
  }

  private async readOpening(): Promise<void> {
    while (this.opening.length < this.linesLacking) {
      const from = this.opening.length;
      const { lines } = await readLines(this.database, this.id, from, from + PAGE);
      if (lines.length === 0) throw new CampaignError({ code: 'campaign-missing' });
      if (this.opening.length === from) this.opening.push(...lines);
    }
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.queue.then(work);
    this.queue = turn.catch((error: unknown) => {
      if (error instanceof CampaignError && STORE_FAULTS.includes(error.fault.code))
        this.view.set({ ...this.view.get(), fault: error.fault });
    });
    return turn;
  }

  /** Runs `work`, and runs it again on the whole journal if it asks for more than the end. */
  private async reaching<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NeedsEarlier)) throw error;
      this.journal = await readWhole(this.database, this.id);
      return work();
    }
  }

  private async show(): Promise<void> {
    this.view.set(await this.reaching(() => viewOf(this.journal)));
    this.shown = this.journal.length;
  }

  private async catchUp(): Promise<void> {
    await this.reaching(() => readOn(this.database, this.journal));
    if (this.journal.length !== this.shown) await this.show();
  }

  /** Whether no other tab had stored an entry meanwhile. */
  private store(entry: NewEntry): Promise<boolean> {
    return this.database.write(async (writing) => {
      const summary = await writing.objectStore('campaigns').get(this.id);
      if (!summary || summary.length < entry.length - 1) throw new CampaignError({ code: 'campaign-missing' });
      if (summary.length >= entry.length) return false;
      await putLines(writing, entry, [entry.line]);
      return true;
    });
  }

  private renewCheckpoint(): void {
    if (this.journal.checkpoint === this.checkpoint) return;
    this.checkpoint = this.journal.checkpoint;
    void saveCheckpoint(this.database, this.journal);
  }
}
