import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { play } from '../../src/campaign/changes.ts';
import {
  changeCampaignFile,
  createCampaignFile,
  readCampaignFile,
  salvageCampaignFile,
} from '../../src/cli/campaign-file.ts';
import { campaign, faultOf, spells, wait } from './helpers.ts';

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

function newFile() {
  const path = join(mkdtempSync(join(root, 'game-')), 'game.sortilege');
  createCampaignFile(path, campaign());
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
  const journal = readCampaignFile(path);
  expect(journal.state.clock).toBe(120);
  expect(ids.filter((id) => journal.holds(id))).toHaveLength(120);
}, 60_000);

test('killed writers lose no acknowledged step, and hold up nobody', async () => {
  const path = newFile();
  const ids = await race(path, 8, 2000, (child, index) => setTimeout(() => child.kill('SIGKILL'), index * 23));
  const journal = readCampaignFile(path);
  expect(ids.length).toBeGreaterThanOrEqual(8);
  expect(ids.filter((id) => !journal.holds(id))).toEqual([]);
  expect(journal.state.clock).toBeLessThanOrEqual(ids.length + 8);
  expect(changeCampaignFile(path, play(wait(1), spells)).answer.state.clock).toBe(journal.state.clock + 1);
}, 60_000);

test('a writer that is overtaken decides again, after a torn line too', () => {
  const path = newFile();
  appendFileSync(path, '\n{"size":120,"id":"to');
  let overtaken = false;
  const { answer } = changeCampaignFile(path, (journal) => {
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
  expect(faultOf(() => salvageCampaignFile(path, path))).toEqual({ code: 'file-exists' });
  expect(salvageCampaignFile(path, `${path}2`).lost).toBe(1);
  expect(readCampaignFile(`${path}2`).state.creatures).toHaveLength(1);
  expect(readFileSync(path)).toEqual(bytes);
  expect(readdirSync(dirname(path))).toEqual(['game.sortilege', 'game.sortilege2']);
});

test('a missing file and a folder are named as such', () => {
  expect(faultOf(() => readCampaignFile(join(root, 'none')))).toEqual({ code: 'file-missing' });
  expect(faultOf(() => readCampaignFile(root))).toEqual({ code: 'not-a-campaign' });
});
