/** The app's weight, and how quickly it answers in a slowed Chromium at phone size: `tsx bench/app.ts`. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { executablePath } from '../playwright.config.ts';
import { catalogue, createCampaign } from '../src/index.ts';
import { report } from './measure.ts';

const SLOWDOWN = 4;
const ROUNDS = 5;
const BETWEEN_TAPS_MS = 500;
const MOST_KB = 200;
const MOST_TAP_MS = 100;
const MOST_OPENING_MS = 1000;
const FIRST_SCREEN = '.spell-row .chance';

/** A level 20 cleric with no slots, so with every spell of her list, after 10,000 steps. */
function longCampaign(): string {
  const who = 'cleric';
  const classes = [{ class: 'cleric', level: 20, domains: ['healing', 'sun'] }];
  const steps = Array.from({ length: 10_000 }, (_, index) => {
    if (index % 10 === 9) return { do: 'rest', hours: 8 };
    return { do: 'cast', who, spell: ['bless', 'cure-light-wounds', 'prayer'][index % 3], targets: [who] };
  });
  const creatures = [{ id: who, abilities: { wis: 26 }, classes }];
  return createCampaign({ rules: 'slotless', creatures, steps }, catalogue, { name: 'Bench' }).text();
}

/** In the page: the time of the first frame painted with `selector` in it, or without it if it starts with `!`. */
const CLOCKS = `
  window.painted = (selector) => new Promise((resolve) => {
    const look = () => {
      const there = document.querySelector(selector.replace(/^!/, '')) !== null;
      if (there === selector.startsWith('!')) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now()));
    };
    requestAnimationFrame(look);
  });
  window.answer = (type, selector) => {
    window.answered = new Promise((resolve) => addEventListener(
      type, ({ timeStamp }) => painted(selector).then((end) => resolve(end - timeStamp)), { once: true, capture: true }));
  };
  window.opened = painted(${JSON.stringify(FIRST_SCREEN)}).then((at) => ({
    at,
    scripts: performance.getEntriesByType('resource').filter((file) => file.startTime < at && file.name.endsWith('.js')).map((file) => file.name),
  }));`;

const timings = new Map<string, number[]>();

async function time(page: Page, label: string, shown: string, act: string | { key: string }): Promise<void> {
  // Playwright's own checks would run on the slowed thread, so the tap is a bare one and nothing is asked meanwhile.
  const box = typeof act === 'string' ? await page.locator(act).first().boundingBox() : undefined;
  await page.evaluate(`answer('${box ? 'click' : 'keydown'}', ${JSON.stringify(shown)})`);
  if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  else if (typeof act !== 'string') await page.keyboard.press(act.key);
  await pause(BETWEEN_TAPS_MS);
  timings.set(label, [...(timings.get(label) ?? []), await page.evaluate<number>('answered')]);
}

async function playRound(page: Page): Promise<void> {
  await time(page, 'Threatened, on or off (stored)', '.situation-bar [aria-pressed=true]', '.situation-bar .chip');
  await time(page, 'Threatened, on or off (stored)', '!.situation-bar [aria-pressed=true]', '.situation-bar .chip');
  await page.getByRole('searchbox').focus();
  for (const key of 'flame') await time(page, 'A search keystroke', '.spell-row', { key });
  await time(page, 'Opening a spell', 'dialog .cast-chance', '.spell-row:has-text("Flame Strike")');
  await time(page, 'Changing an option', 'dialog [aria-valuenow="1"]', 'dialog .stepper button:last-child');
  await time(page, 'Casting (stored, result shown)', '.outcome', 'dialog .primary');
  await time(page, 'Closing the result', '!dialog', 'dialog:has(.outcome) .primary');
  await time(page, 'Clearing the search', '.list-heading', '.search button');
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

function reportTime(label: string, values: readonly number[], most: number): void {
  const figure = `${median(values).toFixed(0)} ms, at worst ${Math.max(...values).toFixed(0)}`;
  report(label, figure, { text: `${most} ms`, met: median(values) <= most });
}

const folder = mkdtempSync(join(tmpdir(), 'sortilege-'));
const site = join(folder, 'site');
await build({ logLevel: 'error', build: { outDir: site } });
const server = createServer(sirv(site)).listen(0, 'localhost');
const browser = await chromium.launch({ executablePath });
try {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, locale: 'en-US' });
  const page = await context.newPage();
  await page.addInitScript(CLOCKS);
  await page.goto(`http://localhost:${(server.address() as AddressInfo).port}/`);
  writeFileSync(join(folder, 'bench.sortilege'), longCampaign());
  await page.getByRole('button', { name: 'Open a campaign' }).click();
  await page.locator('[type=file]').setInputFiles(join(folder, 'bench.sortilege'));
  await page.locator(FIRST_SCREEN).first().waitFor();
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');

  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const openings: { at: number; scripts: string[] }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    openings.push(await page.evaluate('opened'));
    await pause(2000);
  }
  for (let round = 0; round < ROUNDS; round++) await playRound(page);

  const scripts = [...new Set(openings.flatMap((opening) => opening.scripts))].map((url) => new URL(url).pathname);
  const weigh = (paths: readonly string[]): number =>
    paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(site, path))).length, 0) / 1000;
  const isCatalogue = (path: string): boolean => path.includes('/catalogue-');
  const weight = weigh(scripts.filter((path) => !isCatalogue(path)));
  report('Script of the casting screen, gzipped', `${weight.toFixed(1)} kB`, {
    text: `${MOST_KB} kB`,
    met: weight <= MOST_KB,
  });
  report('The catalogue, loaded apart', `${weigh(scripts.filter(isCatalogue)).toFixed(1)} kB`);
  const listed = await page.locator('[aria-setsize]').first().getAttribute('aria-setsize');
  console.log(`  A level 20 cleric's ${listed} spells, CPU slowed ${SLOWDOWN} times, medians of ${ROUNDS} rounds:`);
  reportTime(
    'From a reload to her list, after 10,000 steps',
    openings.map(({ at }) => at),
    MOST_OPENING_MS,
  );
  for (const [label, values] of timings) reportTime(label, values, MOST_TAP_MS);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
