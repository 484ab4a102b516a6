/** How quickly a campaign of 10,000 steps opens, in Node and in a slowed Chromium: `tsx bench/campaign.ts`. */
import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { catalogue, commit, createCampaign, loadCampaign, play, redo, type StepInput, undo } from '../src/index.ts';
import type { CampaignStore } from '../src/web/storage/campaign-store.ts';
import { race, report } from './measure.ts';

const SLOWDOWN = 4;
const party = ['a', 'b', 'c', 'd'];
const steps = Array.from({ length: 10_000 }, (_, index) => {
  const who = party[index % party.length];
  if (index % 7 === 6) return { do: 'wait', hours: 1 };
  return { do: 'cast', who, spell: ['fireball', 'mage-armor', 'haste'][index % 3], targets: [who] };
});
const creatures = party.map((id) => ({ id, abilities: { int: 20 }, classes: [{ class: 'wizard', level: 10 }] }));
const journal = createCampaign({ rules: 'slotless', seed: 1, creatures, steps }, catalogue);
const text = journal.text();

function time(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

report(`${journal.length} entries`, `${(text.length / 1e6).toFixed(1)} MB`);
const parsing = time(() => text.split('\n').map((line) => JSON.parse(line)));
const loading = time(() => loadCampaign(text));
report('Load in Node', `${loading.toFixed(0)} ms, ${(loading / parsing).toFixed(1)} times JSON.parse`);
report('Undo and redo', `${time(() => [commit(journal, undo), commit(journal, redo)]).toFixed(1)} ms`);

const casting = (campaign: typeof journal) => (index: number) =>
  commit(campaign, play(steps[index] as StepInput, catalogue));
const start = (played: typeof steps) =>
  casting(createCampaign({ rules: 'slotless', seed: 1, creatures, steps: played }, catalogue));
const { early, late } = race({ early: start([]), late: start([...steps, ...steps, ...steps, ...steps]) }, 70);
report('A step after 40,000, in memory', `${(late / early).toFixed(1)} times the first`, {
  text: 'at most 2',
  met: late <= 2 * early,
});

async function script(entry: string, name: string): Promise<string> {
  const lib = { entry, name, formats: ['iife' as const] };
  const define = { 'process.env.NODE_ENV': '"production"' };
  const built = await build({ configFile: false, logLevel: 'silent', define, build: { write: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0]?.output[0].code ?? '';
}

declare const shelves: { CampaignStore: typeof CampaignStore };
declare const loader: { loadCampaign: typeof loadCampaign };
const scripts = [
  await script('src/web/storage/campaign-store.ts', 'shelves'),
  await script('src/campaign/load.ts', 'loader'),
];
const browser = await chromium.launch({ executablePath: execFileSync('which', ['chromium']).toString().trim() });
try {
  const page = await browser.newPage();
  const visit = async (): Promise<void> => {
    await page.goto('http://localhost/');
    for (const content of scripts) await page.addScriptTag({ content });
  };
  // IndexedDB needs an origin; no request leaves the browser.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '<title>Bench</title>' }));
  await visit();
  const { id } = await page.evaluate(
    async (file) => (await shelves.CampaignStore.open()).add(loader.loadCampaign(file)),
    text,
  );
  await visit();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const { opening, undoing } = await page.evaluate(async (stored) => {
    const start = performance.now();
    const campaign = await (await shelves.CampaignStore.open()).campaign(stored);
    const opened = performance.now();
    await campaign.undo();
    return { opening: opened - start, undoing: performance.now() - opened };
  }, id);
  report(`Open in Chromium, slowed ${SLOWDOWN} times`, `${opening.toFixed(0)} ms`, {
    text: '1 s',
    met: opening < 1000,
  });
  report('A first undo there, stored', `${undoing.toFixed(0)} ms`);
} finally {
  await browser.close();
}
