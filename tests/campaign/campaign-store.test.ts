import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { rename } from '../../src/campaign/changes.ts';
import { newId } from '../../src/campaign/entry.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { exportFile } from '../../src/web/campaigns/export.ts';
import { salvageStored } from '../../src/web/campaigns/files.ts';
import { postponeBackup } from '../../src/web/shell/settings.ts';
import { CampaignStore } from '../../src/web/storage/campaign-store.ts';
import { download } from '../../src/web/ui/download.ts';
import { after, campaign, favorite, note, resealed, sample, spells, wait, waits } from './helpers.ts';

vi.mock('../../src/web/shell/settings.ts', () => ({ postponeBackup: vi.fn() }));
vi.mock('../../src/web/ui/download.ts');

const shelves = [];
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  for (const store of shelves.splice(0)) store.close();
});

/** A browser that holds the journal; `tab` opens it anew. */
async function browser(journal = campaign()) {
  const name = newId();
  const store = await CampaignStore.open(name);
  shelves.push(store);
  const { id } = await store.add(journal);
  const tab = async () => {
    shelves.push(await CampaignStore.open(name));
    return shelves.at(-1).campaign(id);
  };
  return { name, store, id, tab };
}
const clock = (open) => open.view.get().state.clock;
const failing = (name) => () => {
  throw new DOMException('', name);
};

test('a file goes in and comes out unchanged; campaigns are listed, renamed and deleted', async () => {
  vi.stubGlobal('navigator', { storage: { persist: async () => true } });
  const { store, id, tab } = await browser(loadCampaign(sample()));
  expect(await store.export(id)).toBe(sample());
  const other = await store.add(campaign());
  await store.rename(other.id, 'Hiver');
  const open = await tab();
  await store.delete(id);
  expect(store.view.get()).toMatchObject({ persistent: true, campaigns: [{ name: 'Hiver', creatures: ['Zoé'] }] });
  await expect(open.play(wait(1), spells)).rejects.toMatchObject({ fault: { code: 'campaign-missing' } });
  expect(await open.export()).toBe(sample());
});

test('two tabs keep all their steps, and see each other’s', async () => {
  const { tab } = await browser();
  const tabs = [await tab(), await tab()];
  const played = await Promise.all(tabs.flatMap((open) => waits(10).map((step) => open.play(step, spells))));
  expect(new Set(played.map(({ state }) => state.clock)).size).toBe(20);
  await vi.waitFor(() => expect(tabs.map(clock)).toEqual([20, 20]));
  expect(clock(await tab())).toBe(20);
});

test('a full store changes nothing, and play goes on once there is room', async () => {
  const { tab } = await browser();
  const open = await tab();
  const before = await open.export();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failing('QuotaExceededError'));
  await expect(open.play(wait(1), spells)).rejects.toMatchObject({ fault: { code: 'store-full' } });
  expect(open.view.get()).toMatchObject({ state: { clock: 0 }, fault: { code: 'store-full' } });
  expect(await (await tab()).export()).toBe(before);
  put.mockRestore();
  await open.play(wait(5), spells);
  expect(open.view.get()).toMatchObject({ state: { clock: 5 }, fault: undefined });
});

test('a transaction that fails at its very end is not shown as done', async () => {
  const open = await (await browser()).tab();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    const request = put.apply(this, values);
    request.addEventListener('success', () => this.transaction.abort());
    return request;
  });
  await expect(open.play(wait(1), spells)).rejects.toMatchObject({ fault: { code: 'store-refused' } });
  expect(clock(open)).toBe(0);
});

test('a long campaign is exported whole once the store refuses everything', async () => {
  const journal = campaign(waits(900));
  const open = await (await browser(journal)).tab();
  await open.export();
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(failing('SecurityError'));
  await expect(open.undo()).rejects.toMatchObject({ fault: { code: 'store-refused' } });
  expect(loadCampaign(await open.export()).text()).toBe(journal.text());
  await expect(CampaignStore.open(newId())).rejects.toMatchObject({ fault: { code: 'store-refused' } });
});

test('importing never replaces a campaign', async () => {
  const start = campaign().text();
  const ours = after(start, wait(1));
  const [ahead, diverged] = [after(ours.text(), wait(10)), after(start, wait(100))];
  const { store, id } = await browser(ours);
  const statuses = [];
  for (const file of [ours, loadCampaign(start), ahead, diverged]) statuses.push((await store.add(file)).status);
  expect(statuses).toEqual(['identical', 'behind', 'ahead', 'diverged']);
  expect(await store.add(diverged, { extend: true })).toEqual({ id, status: 'diverged' });
  expect(await store.export(id)).toBe(ours.text());
  const open = await store.campaign(id);
  expect((await store.add(ahead, { extend: true })).status).toBe('extended');
  const copy = await store.campaign((await store.addCopy(diverged, 'Copie')).id);
  expect([clock(open), clock(copy), copy.view.get().name]).toEqual([11, 100, 'Copie']);
});

test('a long campaign opens from its end, and undo reaches past that', async () => {
  const { tab } = await browser(campaign(waits(900)));
  const [open, other] = [await tab(), await tab()];
  expect(open.view.get().earlier).toBeGreaterThan(0);
  for (let step = 0; step < 600; step++) await open.undo();
  await vi.waitFor(() => expect([clock(open), clock(other)]).toEqual([300, 300]));
  const reopened = await tab();
  await reopened.redo();
  await reopened.loadEarlier();
  expect(reopened.view.get()).toMatchObject({ earlier: 0, state: { clock: 301 }, entries: { length: 303 } });
}, 60_000);

test('a spoilt checkpoint is passed over', async () => {
  const { name, id, tab } = await browser(campaign(waits(900)));
  const database = await openDB(name);
  const cached = await database.get('checkpoints', id);
  await database.put('checkpoints', cached.replace('"slotless"', '"standard"'), id);
  database.close();
  expect((await tab()).view.get().state).toMatchObject({ rules: 'slotless', clock: 900 });
});

test('a copy that was renamed joins one that has played on', async () => {
  const start = campaign().text();
  const { store, id, tab } = await browser(after(start, rename('Hiver'), note('Loin')));
  const [open, file] = [await tab(), after(start, wait(7))];
  expect((await store.add(file)).status).toBe('joinable');
  await store.add(file, { extend: true });
  await open.play(wait(1), spells);
  const joined = { name: 'Hiver', state: { clock: 8, notes: [{ text: 'Loin' }] } };
  expect(open.view.get()).toMatchObject(joined);
  expect(loadCampaign(await store.export(id))).toMatchObject(joined);
});

test('a note in one tab and a step in another are both kept', async () => {
  const { tab } = await browser();
  const [one, other] = [await tab(), await tab()];
  await Promise.all([one.play(favorite('haste'), spells), other.play(wait(1), spells)]);
  expect((await tab()).view.get().state).toMatchObject({
    clock: 1,
    creatures: [{ sheet: { favorites: ['haste'] } }],
  });
});

test('an imported campaign was last played on the day of its last entry', async () => {
  const at = Date.UTC(2021, 4, 3);
  const text = campaign([wait(1)]).text();
  const { store, id } = await browser(
    loadCampaign(text.replace(/.+$/, (line) => resealed(line, (entry) => ({ ...entry, at })))),
  );
  await store.rename(id, 'Hiver');
  expect(store.view.get().campaigns).toMatchObject([{ playedAt: at }]);
});

test.each([
  ['changed', 3, (lines, key, line) => lines.put(line.replace('"rounds":10', '"rounds":11'), key), 1, 2],
  ['cut short', 4, (lines, key, line) => lines.put(line.slice(0, 50), key), 11, 1],
  ['gone', 4, (lines, key) => lines.delete(key), 11, 1],
])(
  'a stored line that is %s is warned of on export, and the game before it is salvaged',
  async (_, index, spoil, time, lost) => {
    const { name, store, id } = await browser(campaign([wait(1), wait(10), wait(100)]));
    const database = await openDB(name);
    const line = await database.get('lines', [id, index]);
    await spoil(database.transaction('lines', 'readwrite').store, [id, index], line);
    database.close();
    await expect(store.campaign(id)).rejects.toMatchObject({ fault: { code: 'damaged', line: index + 2 } });
    const { campaigns, damaged } = store.view.get();
    expect(damaged).toEqual([id]);
    const exporting = exportFile(store, campaigns[0], false);
    await expect(exporting).rejects.toMatchObject({ fault: { code: 'exported-damaged', line: index + 2 } });
    expect(postponeBackup).not.toHaveBeenCalledWith(id, expect.anything());
    expect(download).toHaveBeenLastCalledWith('ete.sortilege', await store.export(id));
    expect((await salvageStored(store, campaigns[0], false)).salvage).toMatchObject({
      lost,
      journal: { state: { clock: time } },
    });
  },
);
