import { commit, rename } from '../../campaign/changes.ts';
import { fileOf } from '../../campaign/checkpoint.ts';
import { newHeader } from '../../campaign/create.ts';
import { CampaignError } from '../../campaign/error.ts';
import { join, type SyncStatus } from '../../campaign/join.ts';
import type { Journal } from '../../campaign/journal.ts';
import { parseLine } from '../../campaign/line.ts';
import { copyOf, loadCampaign } from '../../campaign/load.ts';
import { createSignal, type Signal } from '../shell/signal.ts';
import { Database, linesBetween, putLines, type Summary } from './database.ts';
import { OpenCampaign } from './open-campaign.ts';
import { readLines, readRecent, saveCheckpoint } from './reading.ts';

export interface StoreView {
  /** The last changed first. */
  readonly campaigns: readonly Summary[];
  /** Whether the browser has promised not to clear its storage when space runs short. */
  readonly persistent: boolean;
  /** The ids of those in which a damaged line has been met. */
  readonly damaged: readonly string[];
}

/** `ahead`: the file holds all that is here, and more. `behind`: the other way round. */
export interface Imported {
  readonly id: string;
  readonly status: 'added' | 'extended' | SyncStatus;
}

/** The campaigns of this browser. */
export class CampaignStore {
  readonly view: Signal<StoreView>;
  private readonly database: Database;
  private readonly channel: BroadcastChannel;
  private readonly opened = new Map<string, Promise<OpenCampaign>>();

  private constructor(name: string) {
    this.view = createSignal<StoreView>({ campaigns: [], persistent: false, damaged: [] });
    this.database = new Database(name);
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = () => void this.refresh();
    globalThis.document?.addEventListener('visibilitychange', this.refresh);
  }

  static async open(name = 'sortilege'): Promise<CampaignStore> {
    const store = new CampaignStore(name);
    try {
      await store.list();
    } catch (error) {
      store.close();
      throw error;
    }
    if (store.view.get().campaigns.length > 0) store.askToPersist();
    return store;
  }

  /** The same object each time. */
  campaign(id: string): Promise<OpenCampaign> {
    let opening = this.opened.get(id);
    if (!opening) {
      opening = this.read(id);
      this.opened.set(id, opening);
      opening.catch((error) => {
        this.opened.delete(id);
        if (error instanceof CampaignError && error.fault.code === 'damaged') this.markDamaged(id);
      });
    }
    return opening;
  }

  /** Adds a campaign that is not here, and never replaces one. With `extend`, a file that can be joined adds its entries. */
  async add(journal: Journal, { extend = false } = {}): Promise<Imported> {
    const { id } = journal.header;
    let stored = journal;
    const status = await this.database.write(async (writing): Promise<Imported['status']> => {
      const known = await writing.objectStore('campaigns').get(id);
      const lines = await writing.objectStore('lines').getAll(linesBetween(id));
      if (known) {
        const { status, added } = join(lines, journal.lines);
        if (!extend || added.length === 0) return status;
        stored = loadCampaign(fileOf(known.header, [...lines, ...added]));
      }
      await putLines(writing, stored, stored.lines.slice(lines.length));
      return known ? 'extended' : 'added';
    });
    if (status === 'added' || status === 'extended') {
      await saveCheckpoint(this.database, stored);
      this.askToPersist();
      await this.changed();
    }
    return { id, status };
  }

  /** Adds it beside the campaign that it came from, under a new id and name. */
  addCopy(journal: Journal, name: string): Promise<Imported> {
    const copy = copyOf(newHeader({ ...journal.header, name }), journal.lines);
    if (!copy.newer) commit(copy, rename(name));
    return this.add(copy);
  }

  async rename(id: string, name: string): Promise<void> {
    await (await this.campaign(id)).rename(name);
    await this.refresh();
  }

  async delete(id: string): Promise<void> {
    await this.database.write((writing) =>
      Promise.all([
        writing.objectStore('campaigns').delete(id),
        writing.objectStore('lines').delete(linesBetween(id)),
        writing.objectStore('checkpoints').delete(id),
      ]),
    );
    this.view.set({ ...this.view.get(), damaged: this.view.get().damaged.filter((other) => other !== id) });
    await this.changed();
    this.opened.delete(id);
  }

  /** The stored lines as they are, even those of a damaged campaign. */
  async export(id: string): Promise<string> {
    const { summary, lines } = await readLines(this.database, id);
    return fileOf(summary.header, lines);
  }

  markDamaged(id: string): void {
    const view = this.view.get();
    if (!view.damaged.includes(id)) this.view.set({ ...view, damaged: [...view.damaged, id] });
  }

  /** Takes in what other tabs have done. A sleeping tab misses their messages, so it runs on waking too. */
  readonly refresh = async (): Promise<void> => {
    const campaigns = [...this.opened.values()].map(async (opening) => (await opening).refresh());
    await Promise.allSettled([this.list(), ...campaigns]);
  };

  close(): void {
    globalThis.document?.removeEventListener('visibilitychange', this.refresh);
    this.channel.close();
    this.database.close();
  }

  private async read(id: string): Promise<OpenCampaign> {
    const journal = await readRecent(this.database, id);
    return new OpenCampaign(this.database, journal, () => {
      this.channel.postMessage('changed');
      this.list().catch(() => undefined);
    });
  }

  private async list(): Promise<void> {
    const campaigns = await this.database.read(async (reading) => {
      const dated = async (summary: Summary): Promise<Summary> => {
        if (summary.playedAt !== undefined) return summary;
        // Format 1 kept no such date.
        const line = await reading.objectStore('lines').get([summary.id, summary.length - 1]);
        return { ...summary, playedAt: Number(parseLine(String(line))?.at) || undefined };
      };
      return Promise.all((await reading.objectStore('campaigns').getAll()).map(dated));
    });
    this.view.set({ ...this.view.get(), campaigns: campaigns.sort((a, b) => b.changedAt - a.changedAt) });
  }

  private async changed(): Promise<void> {
    this.channel.postMessage('changed');
    await this.refresh();
  }

  /** Not awaited, since a browser may ask its user. Plain HTTP has no `navigator.storage`. */
  private askToPersist(): void {
    globalThis.navigator?.storage
      ?.persist?.()
      .then((persistent) => this.view.set({ ...this.view.get(), persistent }))
      .catch(() => undefined);
  }
}
