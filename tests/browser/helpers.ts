import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** Every test fails on an error in the page, or on a request to another site. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith('http') && url.hostname !== 'localhost') faults.push(`Outside request: ${url}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});
export { expect };

export const DESKTOP = { width: 1280, height: 800 };

interface Start {
  rules?: 'standard' | 'slotless';
  sample?: boolean;
  lang?: 'en' | 'fr';
  theme?: 'light' | 'dark';
  dice?: 'app' | 'real';
}

/** A first visit, through the welcome screen. */
export async function start(page: Page, { rules = 'standard', sample = true, ...settings }: Start = {}) {
  await page.addInitScript((first) => {
    if (!localStorage.getItem('sortilege.settings')) localStorage.setItem('sortilege.settings', JSON.stringify(first));
  }, settings);
  await page.goto('./');
  await page
    .locator('input[name="rules"]')
    .nth(rules === 'standard' ? 0 : 1)
    .check();
  await page
    .getByRole('button', { name: sample ? /sample party|groupe d’exemple/ : /own character|mon personnage/ })
    .click();
  await expect(page.getByRole('navigation').first()).toBeVisible();
}

/** `go(page, 'character/prepare')` */
export async function go(page: Page, route: string) {
  await expect.poll(() => page.evaluate(() => history.state?.sheets ?? 0)).toBe(0);
  await page.evaluate((hash) => location.assign(hash), `#/${route}`);
}

/** The sheet on top. */
export function sheet(page: Page): Locator {
  return page.getByRole('dialog').last();
}

/** Answers the prompts for real dice, in turn. */
export async function roll(page: Page, ...faces: number[]) {
  for (const face of faces) {
    const field = page.locator('.die-entry input');
    // The next prompt reuses the field, and empties it. A face that was refused stays.
    await expect
      .poll(() => field.evaluate((input: HTMLInputElement) => input.value === '' || input.ariaInvalid === 'true'))
      .toBe(true);
    await field.fill(String(face));
    await field.press('Enter');
  }
}

export async function chooseCaster(page: Page, name: string) {
  await page.locator('.caster-button').click();
  await sheet(page).getByRole('button', { name }).click();
}

/** Axe finds nothing, and nothing is wider than the screen. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' | ')}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
