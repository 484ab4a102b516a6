import { type Change, play, playAll, redo, rename, undo } from '../../campaign/changes.ts';
import { CampaignError } from '../../campaign/error.ts';
import type { Deed, Draft, Journal } from '../../campaign/journal.ts';
import type { StepInput } from '../../rules/schema/steps.ts';
import type { SpellSource } from '../../rules/spell/source.ts';
import type { State } from '../../rules/state/state.ts';
import type { Language } from '../../rules/vocabulary.ts';
import type { Played } from '../../table/play-step.ts';
import type { Table } from '../../table/table.ts';
import type { Fault } from '../../text/campaign/fault.ts';
import { type Database, putLines } from './database.ts';
import { Observable } from './observable.ts';
import { fileOf, isTooShallow, PAGE, RECENT, readLines, readWhole, saveCheckpoint } from './reading.ts';

export interface CampaignView {
  readonly id: string;
  readonly name: string;
  readonly state: State;
  /** The deeds that stand, oldest first; `earlier` more come before them, until `loadEarlier`. */
  readonly deeds: readonly Deed[];
  readonly earlier: number;
  readonly toUndo: Deed | undefined;
  readonly toRedo: Deed | undefined;
  /** Why the store last failed, until it works again. */
  readonly fault: Fault | undefined;
}

const STORE_FAULTS: readonly Fault['code'][] = ['store-full', 'store-refused', 'campaign-missing', 'damaged'];

function viewOf({ header, name, state, done, earlier, toUndo, toRedo }: Journal, fault?: Fault): CampaignView {
  return { id: header.id, name, state, deeds: [...done], earlier, toUndo, toRedo, fault };
}

/** A campaign in one tab. Its view shows only what is stored. */
export class OpenCampaign extends Observable<CampaignView> {
  readonly id: string;
  private readonly database: Database;
  private readonly announce: () => void;
  private journal: Journal;
  private checkpointed: number;
  /** The lines that a resumed journal lacks, so that export outlives the store. */
  private readonly opening: string[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(database: Database, journal: Journal, announce: () => void) {
    super(viewOf(journal));
    this.id = journal.header.id;
    this.database = database;
    this.announce = announce;
    this.journal = journal;
    this.checkpointed = this.linesLacking;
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

  playAll(steps: readonly StepInput[], spells: SpellSource, lang?: Language): Promise<Played[]> {
    return this.change(playAll(steps, spells, lang));
  }

  undo(): Promise<Deed> {
    return this.change(undo);
  }

  redo(): Promise<Deed> {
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
        const { answer, draft } = change(this.journal);
        if (!draft) return answer;
        if (!(await this.store(draft))) continue;
        this.journal.add(draft.line);
        this.announce();
        // The step is stored, so failing to read further back is not its failure.
        if (isTooShallow(this.journal)) await this.reload().catch(() => undefined);
        this.publish(viewOf(this.journal));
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
      for (const line of (await readLines(this.database, this.id, whole.length)).lines) whole.add(line);
      this.journal = whole;
      this.publish(viewOf(whole));
    });
  }

  /** The campaign as a file: from memory, if the store has failed or the campaign was deleted. */
  async export(): Promise<string> {
    await this.refresh();
    await this.readOpening();
    return fileOf(this.journal.header, [...this.opening.slice(0, this.linesLacking), ...this.journal.lines]);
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
        this.publish({ ...this.getSnapshot(), fault: error.fault });
    });
    return turn;
  }

  private async reload(): Promise<void> {
    this.journal = await readWhole(this.database, this.id);
  }

  private async catchUp(): Promise<void> {
    const { summary, lines } = await readLines(this.database, this.id, this.journal.length);
    if (summary.head === this.journal.head && !isTooShallow(this.journal)) return;
    try {
      for (const line of lines) this.journal.add(line);
    } catch (error) {
      // Another tab's undo may reach further back than this journal does. Real damage shows again on reloading.
      if (!(error instanceof CampaignError)) throw error;
    }
    if (summary.head !== this.journal.head || isTooShallow(this.journal)) await this.reload();
    this.publish(viewOf(this.journal));
  }

  /** Whether the draft's parent was still the last entry. */
  private store({ id, line, name, state }: Draft): Promise<boolean> {
    const { header, head, length } = this.journal;
    return this.database.write(async (writing) => {
      const summary = await writing.objectStore('campaigns').get(this.id);
      if (summary?.head !== head) return false;
      await putLines(writing, { header, name, state, head: id, length: length + 1 }, [line]);
      return true;
    });
  }

  private renewCheckpoint(): void {
    if (this.journal.length - this.checkpointed < RECENT) return;
    this.checkpointed = this.journal.length;
    void saveCheckpoint(this.database, this.journal);
  }
}
