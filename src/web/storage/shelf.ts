import { commit, rename } from '../../campaign/changes.ts';
import { newHeader } from '../../campaign/create.ts';
import { Journal } from '../../campaign/journal.ts';
import { type Kinship, kinship } from '../../campaign/load.ts';
import { Database, linesBetween, putLines, type Summary } from './database.ts';
import { Observable } from './observable.ts';
import { OpenCampaign } from './open-campaign.ts';
import { fileOf, readLines, readRecent, readWhole, saveCheckpoint } from './reading.ts';

export interface ShelfView {
  /** The last changed first. */
  readonly campaigns: readonly Summary[];
  /** Whether the browser has promised not to clear its storage when space runs short. */
  readonly persistent: boolean;
}

/** `ahead`: the file holds all that is here, and more. `behind`: the other way round. */
export interface Imported {
  readonly id: string;
  readonly status: 'added' | 'extended' | Kinship;
}

/** The campaigns of this browser. */
export class Shelf extends Observable<ShelfView> {
  private readonly database: Database;
  private readonly channel: BroadcastChannel;
  private readonly opened = new Map<string, Promise<OpenCampaign>>();

  private constructor(name: string) {
    super({ campaigns: [], persistent: false });
    this.database = new Database(name);
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = () => void this.refresh();
    globalThis.document?.addEventListener('visibilitychange', this.refresh);
  }

  static async open(name = 'sortilege'): Promise<Shelf> {
    const shelf = new Shelf(name);
    try {
      await shelf.list();
    } catch (error) {
      shelf.close();
      throw error;
    }
    if (shelf.getSnapshot().campaigns.length > 0) shelf.askToPersist();
    return shelf;
  }

  /** The same object each time. */
  campaign(id: string): Promise<OpenCampaign> {
    let opening = this.opened.get(id);
    if (!opening) {
      opening = this.read(id);
      this.opened.set(id, opening);
      opening.catch(() => this.opened.delete(id));
    }
    return opening;
  }

  /** Adds a campaign that is not here, and never replaces one. With `extend`, a file that is ahead adds its entries. */
  async add(journal: Journal, { extend = false } = {}): Promise<Imported> {
    const { id } = journal.header;
    const status = await this.database.write(async (writing): Promise<Imported['status']> => {
      const known = await writing.objectStore('campaigns').getKey(id);
      const lines = await writing.objectStore('lines').getAll(linesBetween(id));
      const standing = known ? kinship(journal.lines, lines) : 'added';
      if (known && !(extend && standing === 'ahead')) return standing;
      await putLines(writing, journal, journal.lines.slice(lines.length));
      return known ? 'extended' : 'added';
    });
    if (status === 'added' || status === 'extended') {
      await saveCheckpoint(this.database, journal);
      this.askToPersist();
      await this.changed();
    }
    return { id, status };
  }

  /** Adds it beside the campaign that it came from, under a new id and name. */
  addCopy(journal: Journal, name: string): Promise<Imported> {
    const copy = new Journal(newHeader({ ...journal.header, name }));
    for (const line of journal.lines) copy.add(line);
    commit(copy, rename(name));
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
    await this.changed();
    this.opened.delete(id);
  }

  /** The stored lines as they are, even those of a damaged campaign. */
  async export(id: string): Promise<string> {
    const { summary, lines } = await readLines(this.database, id);
    return fileOf(summary.header, lines);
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
    const journal = (await readRecent(this.database, id)) ?? (await readWhole(this.database, id));
    return new OpenCampaign(this.database, journal, () => {
      this.channel.postMessage('changed');
      this.list().catch(() => undefined);
    });
  }

  private async list(): Promise<void> {
    const campaigns = await this.database.read((reading) => reading.objectStore('campaigns').getAll());
    this.publish({ ...this.getSnapshot(), campaigns: campaigns.sort((a, b) => b.changedAt - a.changedAt) });
  }

  private async changed(): Promise<void> {
    this.channel.postMessage('changed');
    await this.refresh();
  }

  /** Not awaited, since a browser may ask its user. Plain HTTP has no `navigator.storage`. */
  private askToPersist(): void {
    globalThis.navigator?.storage
      ?.persist?.()
      .then((persistent) => this.publish({ ...this.getSnapshot(), persistent }))
      .catch(() => undefined);
  }
}
