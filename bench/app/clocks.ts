/** Times what a user sees, from inside the page. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';

const BETWEEN_TAPS_MS = 400;
export const FIRST_SCREEN = '.spell-row';

export interface Opening {
  /** In milliseconds since the page was asked for. */
  readonly at: number;
  /** Every file asked for by then, the page included. */
  readonly files: string[];
}

/** In the page: the time of the first frame painted with `selector` in it, or without it if it starts with `!`. A desktop's first screen includes its side panels. */
export const CLOCKS = `
  window.painted = (selector) => new Promise((resolve) => {
    const look = () => {
      const there = document.querySelector(selector.replace(/^!/, '')) !== null;
      if (there === selector.startsWith('!')) requestAnimationFrame(look);
      else scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
    };
    requestAnimationFrame(look);
  });
  window.answer = (type, selector) => {
    window.answered = new Promise((resolve) => addEventListener(
      type, ({ timeStamp }) => painted(selector).then((end) => resolve(end - timeStamp)), { once: true, capture: true }));
  };
  window.opened = painted(innerWidth < 900 ? '${FIRST_SCREEN}, .rule-card' : '.aside .button, .rule-card').then((at) => ({
    at,
    files: [location.origin + '/index.html', ...performance.getEntriesByType('resource').filter((file) => file.startTime < at).map((file) => file.name)],
  }));
  window.longest = 0;
  new PerformanceObserver((frames) => {
    longest = Math.max(longest, ...frames.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'long-animation-frame' });`;

/** Whether it had to be scrolled to. */
function bringIntoView(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  if (element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return false;
  element.scrollIntoView({ block: 'center' });
  return true;
}

/** Milliseconds from a tap on `act`, or a key, until `shown` is painted. */
export async function answerTime(page: Page, act: string | { key: string }, shown: string): Promise<number> {
  // Playwright's own checks would run on the slowed thread, so the tap is a bare one and nothing is asked meanwhile.
  const target = typeof act === 'string' ? page.locator(act).first() : undefined;
  // A long list finds its true height as it is scrolled.
  while (await target?.evaluate(bringIntoView)) await pause(BETWEEN_TAPS_MS);
  const box = await target?.boundingBox();
  await page.evaluate(`answer('${box ? 'click' : 'keydown'}', ${JSON.stringify(shown)})`);
  await pause(BETWEEN_TAPS_MS / 4);
  if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  else if (typeof act !== 'string') await page.keyboard.press(act.key);
  await pause(BETWEEN_TAPS_MS);
  await page.waitForFunction('answered', undefined, { timeout: 10_000 }).catch((cause: unknown) => {
    throw new Error(`Nothing showed ${shown}`, { cause });
  });
  return page.evaluate<number>('answered');
}

/** The longest that a tap would have waited while `work` went on. Under 50 ms, the browser reports nothing. */
export async function longestFrame(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate('longest = 0');
  await work();
  await pause(BETWEEN_TAPS_MS);
  return page.evaluate<number>('longest');
}
