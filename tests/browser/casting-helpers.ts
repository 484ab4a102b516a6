import type { Locator, Page } from '@playwright/test';
import { expect, sheet } from './helpers.ts';

/** A spell's line in the caster's list. */
export function line(page: Page, spell: string): Locator {
  return page
    .getByRole('main')
    .getByRole('button', { name: new RegExp(`^${spell} ?,`) })
    .first();
}

export async function openSpell(page: Page, spell: string) {
  await page.getByRole('searchbox').fill(spell);
  await line(page, spell).click();
  await expect(sheet(page).getByRole('heading', { name: spell, exact: true })).toBeVisible();
}

export async function press(page: Page, name: string | RegExp) {
  await sheet(page).getByRole('button', { name, exact: true }).click();
}

export async function unfold(page: Page, title: string) {
  await sheet(page).locator('summary', { hasText: title }).click();
}

export async function expectChance(page: Page, chance: string) {
  await expect(page.locator('.cast-chance')).toHaveText(chance);
}

/** Reads the result, and closes it. */
export async function expectOutcome(page: Page, outcome: string, ...details: (string | RegExp)[]) {
  await expect(page.locator('.outcome-word')).toHaveText(outcome);
  for (const detail of details) await expect(sheet(page)).toContainText(detail);
  await press(page, 'Done');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/**
 * Does something twice, 150 ms apart on the page's own clock (install it first) however slow the machine is. `answered` waits for what
 * the first brings up, so that the second lands on it.
 */
export async function twice(page: Page, act: (count: number) => Promise<void>, answered: () => Promise<unknown>) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await act(1);
  await answered();
  await page.clock.runFor(150);
  await act(2);
  await page.clock.resume();
}

/** Two bare touches, a few pixels apart as a finger's are, or the two clicks of a mouse. */
export async function doubleTap(button: Locator, answered: () => Promise<unknown>, by: 'touch' | 'mouse' = 'touch') {
  const page = button.page();
  await button.click({ trial: true });
  const { x, y } = await button.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 4, y: top + height / 2 };
  });
  const act = async (clickCount: number) => {
    if (by === 'touch') return page.touchscreen.tap(x + 3 * clickCount, y);
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await twice(page, act, answered);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true }).last();
}

export function reserves(page: Page): Locator {
  return page.locator('.reserves');
}
