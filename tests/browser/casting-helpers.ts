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

export function reserves(page: Page): Locator {
  return page.locator('.reserves');
}
