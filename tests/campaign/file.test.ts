import { fork } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  fsyncSync,
  linkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { play, redo, rename, stamped, undo } from '../../src/campaign/changes.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { CampaignFile, createCampaignFile } from '../../src/cli/campaign-file.ts';
import { after, campaign, faultOf, favorite, note, spells, wait, waits } from './helpers.ts';

vi.mock('node:fs', { spy: true });
afterEach(() => vi.resetAllMocks());
const failing = (code) => () => {
  throw Object.assign(new Error(code), { code, syscall: 'test' });
};
const changeCampaignFile = (path, change) => new CampaignFile(path).change(change);
const readCampaignFile = (path, last = 0) => new CampaignFile(path).history(last);

const root = mkdtempSync(join(tmpdir(), 'sortilege-'));
afterAll(() => rmSync(root, { recursive: true }));
beforeAll(
  () =>
    build({
      configFile: false,
      logLevel: 'silent',
      publicDir: false,
      ssr: { noExternal: true },
      build: {
        ssr: fileURLToPath(new URL('writer.ts', import.meta.url)),
        outDir: root,
        rolldownOptions: { output: { entryFileNames: 'writer.mjs' } },
      },
    }),
  60_000,
);

function newFile(journal = campaign()) {
  const path = join(mkdtempSync(join(root, 'game-')), 'game.sortilege');
  createCampaignFile(path, journal);
  return path;
}

/** The ids acknowledged by writers that all start at once. */
async function race(path, writers, steps, watch = () => {}) {
  const children = Array.from({ length: writers }, () =>
    fork(join(root, 'writer.mjs'), [path, steps], { silent: true, execArgv: [] }),
  );
  await Promise.all(children.map((child) => once(child, 'message')));
  const printed = children.map(async (child, index) => {
    child.send('go');
    let ids = '';
    for await (const chunk of child.stdout) {
      if (!ids) watch(child, index);
      ids += chunk;
    }
    return ids.split('\n').slice(0, -1);
  });
  return (await Promise.all(printed)).flat();
}

test('12 simultaneous writers all get through, in turn', async () => {
  const path = newFile();
  const ids = await race(path, 12, 10);
  const journal = readCampaignFile(path, Infinity);
  expect([journal.state.clock, journal.strays.size]).toEqual([120, 0]);
  expect(ids.filter((id) => journal.holds(id))).toHaveLength(120);
}, 60_000);

test('killed writers lose no acknowledged step, and hold up nobody', async () => {
  const path = newFile();
  const ids = await race(path, 8, 2000, (child, index) => setTimeout(() => child.kill('SIGKILL'), index * 23));
  const journal = readCampaignFile(path, Infinity);
  expect(ids.length).toBeGreaterThanOrEqual(8);
  expect(ids.filter((id) => !journal.holds(id))).toEqual([]);
  expect(journal.state.clock).toBeLessThanOrEqual(ids.length + 8);
  expect(changeCampaignFile(path, play(wait(1), spells)).state.clock).toBe(journal.state.clock + 1);
}, 60_000);

test('a writer that is overtaken decides again, after a torn line too', () => {
  const path = newFile();
  appendFileSync(path, '\n{"size":120,"id":"to');
  let overtaken = false;
  const answer = changeCampaignFile(path, (journal) => {
    if (!overtaken) changeCampaignFile(path, play(wait(10), spells));
    overtaken = true;
    return play(wait(1), spells)(journal);
  });
  expect([answer.state.clock, readCampaignFile(path).state.clock]).toEqual([11, 11]);
});

test('no file is overwritten, and a damaged one is left as it is', () => {
  const path = newFile();
  appendFileSync(path, '\nscribble');
  const bytes = readFileSync(path);
  expect(faultOf(() => createCampaignFile(path, campaign()))).toEqual({ code: 'file-exists' });
  expect(faultOf(() => changeCampaignFile(path, play(wait(1), spells)))).toMatchObject({ code: 'damaged', line: 4 });
  expect(readFileSync(path)).toEqual(bytes);
  expect(readdirSync(dirname(path))).toEqual(['game.sortilege']);
});

test('a missing file and a folder are named as such', () => {
  expect(faultOf(() => readCampaignFile(join(root, 'none')))).toEqual({ code: 'file-missing' });
  expect(faultOf(() => readCampaignFile(root))).toEqual({ code: 'not-a-campaign' });
});

test('a disk without hard links takes a new campaign, whole and in place of no other file', () => {
  vi.mocked(linkSync).mockImplementation(failing('EPERM'));
  const path = newFile(campaign([wait(3)]));
  expect(faultOf(() => createCampaignFile(path, campaign()))).toEqual({ code: 'file-exists' });
  vi.mocked(renameSync).mockImplementation(failing('ENOSPC'));
  expect(faultOf(() => createCampaignFile(`${path}2`, campaign()))).toEqual({ code: 'disk-full' });
  expect(readCampaignFile(path).state.clock).toBe(3);
  expect(readdirSync(dirname(path))).toEqual(['game.sortilege']);
});

test('a failed write says that nothing was saved, and a failed sync that the step is there', () => {
  const path = newFile();
  const step = () => faultOf(() => changeCampaignFile(path, play(wait(1), spells)));
  vi.mocked(writeSync).mockImplementationOnce(failing('ENOSPC'));
  expect([step(), readCampaignFile(path).state.clock]).toEqual([{ code: 'disk-full' }, 0]);
  vi.mocked(fsyncSync).mockImplementationOnce(failing('ENOSPC'));
  expect([step(), readCampaignFile(path).state.clock]).toEqual([{ code: 'not-synced', detail: 'ENOSPC' }, 1]);
});

/** Each note takes 10 kB, so that checkpoints come soon. */
const bulky = (rounds) =>
  Array.from({ length: rounds }, (_, at) => [wait(1), note(`${at}`.padEnd(10_000, '.'))]).flat();

function longFile() {
  const path = newFile(campaign([favorite('haste'), ...bulky(100)]));
  expect(readCampaignFile(path).lines.length).toBeLessThan(40);
  changeCampaignFile(path, stamped(play(wait(1), spells), { id: 'early' }));
  for (const step of bulky(60)) changeCampaignFile(path, play(step, spells));
  return path;
}

test('a long campaign is read from its end, and undo, redo, ids and the log reach past that', () => {
  const path = longFile();
  const recent = readCampaignFile(path);
  const whole = () => loadCampaign(readFileSync(path, 'utf8'));
  expect([recent.lines.length < 40, recent.state.clock]).toEqual([true, 161]);
  expect(recent.state).toEqual(whole().state);
  expect(changeCampaignFile(path, stamped(play(wait(1), spells), { id: 'early' }))).toBeUndefined();
  expect(
    readCampaignFile(path, 300)
      .done.slice(-300)
      .map(({ id, number }) => [id, number]),
  ).toEqual(
    whole()
      .done.slice(-300)
      .map(({ id, number }) => [id, number]),
  );
  changeCampaignFile(path, rename('Hiver'));
  for (let step = 0; step < 90; step++) changeCampaignFile(path, undo);
  for (let step = 0; step < 10; step++) changeCampaignFile(path, redo);
  const last = { name: 'Hiver', state: { clock: 81, notes: [{ text: expect.stringMatching(/^59\./) }] } };
  expect(readCampaignFile(path)).toMatchObject(last);
  expect(whole()).toMatchObject(last);
  const cast = play({ do: 'cast', who: 'zoe', spell: 'fireball' }, spells);
  expect(cast(readCampaignFile(path)).answer.faces).toEqual(cast(whole()).answer.faces);
}, 60_000);

test('a checkpoint that is spoilt, displaced or another copy’s is passed over', () => {
  const path = longFile();
  const text = readFileSync(path, 'utf8');
  const fork = loadCampaign(text).text().split('\n').slice(0, 150).join('\n');
  const ours = after(fork, wait(1000), ...waits(5)).text();
  for (const [file, clock] of [
    [text.replaceAll('"state":{"rules":"slotless"', '"state":{"rules":"standard"'), 161],
    [text.replaceAll('\n', '\r\n'), 161],
    [ours + text, loadCampaign(ours).state.clock],
  ]) {
    writeFileSync(path, file);
    changeCampaignFile(path, play(wait(1), spells));
    expect(readCampaignFile(path).state).toMatchObject({ rules: 'slotless', clock: clock + 1 });
  }
}, 60_000);
