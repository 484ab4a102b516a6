/** The app's weight, and how quickly it answers in a slowed Chromium at phone size: `tsx bench/app.ts [--weight]`. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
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
import { answerTime, CLOCKS, FIRST_SCREEN, longestFrame, type Opening } from './app/clocks.ts';
import { LONG_CAMPAIGN, MORNING, type Tour } from './app/tours.ts';
import { report } from './measure.ts';

const SLOWDOWN = 4;
const ROUNDS = 3;
const SETTLING_MS = 2000;
const MOST_KB = 200;
const MOST_TAP_MS = 100;
const MOST_OPENING_MS = 1000;
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

const site = mkdtempSync(join(tmpdir(), 'sortilege-'));
await build({ logLevel: 'error', build: { outDir: site } });
const server = createServer(sirv(site)).listen(0, '127.0.0.1');
const browser = await chromium.launch({ executablePath });
const address = (): string => `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

async function firstVisit(viewport: typeof PHONE, locale = 'en-US'): Promise<Page> {
  const page = await browser.newPage({ viewport, hasTouch: true, locale });
  await page.addInitScript(CLOCKS);
  await page.goto(address());
  return page;
}

function weigh(urls: readonly string[]): number {
  const files = [...new Set(urls)].map((url) => readFileSync(join(site, new URL(url).pathname)));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}

async function reportWeight(device: string, viewport: typeof PHONE): Promise<void> {
  // The heavier of the two languages.
  const page = await firstVisit(viewport, 'fr-FR');
  const welcome = await page.evaluate<Opening>('opened');
  await page.locator('.primary').click();
  await page.locator(FIRST_SCREEN).first().waitFor();
  await page.reload();
  const casting = await page.evaluate<Opening>('opened');
  await page.close();
  const weight = weigh(welcome.files);
  const target = { text: `${MOST_KB} kB`, met: weight <= MOST_KB };
  report(`All that the welcome screen fetches on a ${device}, gzipped`, `${weight.toFixed(1)} kB`, target);
  report('All that the casting screen fetches, with the catalogue', `${weigh(casting.files).toFixed(1)} kB`);
}

function reportTime(label: string, values: readonly number[], most: number): void {
  const median = values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
  const worst = Math.max(...values);
  report(label, `${median.toFixed(0)} ms, at worst ${worst.toFixed(0)}`, { text: `${most} ms`, met: worst <= most });
}

async function drawCharts(page: Page): Promise<void> {
  await page.evaluate("location.hash = '#/table/balance'");
  await page.evaluate("painted('.balance-charts svg')");
  await pause(SETTLING_MS);
}

/** Each round starts with a reload, so that every tap is also timed as the first of its kind. */
async function reportTour({ title, campaign, taps }: Tour, charts = false): Promise<void> {
  const page = await firstVisit(PHONE);
  await page.getByRole('button', { name: 'Open a campaign' }).click();
  const buffer = Buffer.from(campaign());
  await page.locator('[type=file]').setInputFiles({ name: 'bench.sortilege', mimeType: 'text/plain', buffer });
  await page.locator(FIRST_SCREEN).first().waitFor();
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const openings: number[] = [];
  const timings = new Map<string, number[]>();
  const note = (label: string, time: number): unknown => timings.set(label, [...(timings.get(label) ?? []), time]);
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate("history.replaceState(null, '', '#/')");
    await page.reload();
    openings.push((await page.evaluate<Opening>('opened')).at);
    await pause(SETTLING_MS);
    for (const [label, act, shown] of taps) note(label, await answerTime(page, act, shown));
    if (charts) note('Longest frame while the balance charts come', await longestFrame(page, () => drawCharts(page)));
  }
  await page.close();
  console.log(`  ${title}; CPU slowed ${SLOWDOWN} times, median and worst of ${ROUNDS} visits:`);
  reportTime('From a reload to her list', openings, MOST_OPENING_MS);
  for (const [label, values] of timings) reportTime(label, values, MOST_TAP_MS);
}

try {
  await reportWeight('phone', PHONE);
  await reportWeight('desktop', DESKTOP);
  if (!process.argv.includes('--weight')) {
    await reportTour(LONG_CAMPAIGN);
    await reportTour(MORNING, true);
  }
} finally {
  await browser.close();
  server.close();
  rmSync(site, { recursive: true });
}
