import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, go, sheet, test } from './helpers.ts';

/** The sheet on top if one is open, else the screen. */
export function front(page: Page): Locator {
  return page.locator('main, dialog').last();
}

export async function press(page: Page, name: string | RegExp) {
  await front(page).getByRole('button', { name, exact: true }).click();
}

/** Taps chips or radio buttons of a group, in order. */
export async function pick(page: Page, group: string | RegExp, ...names: string[]) {
  const chips = front(page).getByRole('group', { name: group, exact: true });
  for (const name of names)
    await chips.getByRole('button', { name, exact: true }).or(chips.getByRole('radio', { name })).click();
}

export async function fill(page: Page, fields: Record<string, string | number>) {
  for (const [label, value] of Object.entries(fields))
    await front(page).getByLabel(label, { exact: true }).fill(String(value));
}

export async function flip(page: Page, name: string) {
  const toggle = front(page).getByRole('switch', { name });
  const was = await toggle.isChecked();
  await toggle.click();
  await expect(toggle).toBeChecked({ checked: !was });
}

export async function pickSpell(page: Page, name: string) {
  const search = sheet(page).getByRole('searchbox');
  await search.fill(name);
  await search.press('Enter');
}

export async function sheetsClosed(page: Page) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Reads the result sheet, and closes it. */
export async function expectResult(page: Page, ...texts: (string | RegExp)[]) {
  const result = page.getByRole('dialog').filter({ has: page.locator('.outcome') });
  for (const text of texts) await expect(result).toContainText(text);
  await result.getByRole('button', { name: 'Done' }).click();
  await expect(result).toHaveCount(0);
}

export function row(page: Page, name: string): Locator {
  return page.locator('.gm-creature').filter({ has: page.getByText(name, { exact: true }) });
}

/** A 7th-level enemy caster with 18 in its casting ability. */
export async function addEnemyCaster(page: Page, name: string, className: string) {
  await go(page, 'table');
  await press(page, 'Add an enemy');
  await fill(page, { Name: name });
  await sheet(page).getByText('It casts spells').click();
  await sheet(page).getByLabel('Class').selectOption({ label: className });
  await fill(page, { Level: 7 });
  await press(page, 'Add');
  await sheetsClosed(page);
}

export async function receive(page: Page, spell: string, casterLevel: number, ...targets: string[]) {
  await go(page, 'table/effects');
  await press(page, 'Receive a spell…');
  await pickSpell(page, spell);
  await fill(page, { 'Caster level': casterLevel });
  await pick(page, 'On whom', ...targets);
  await press(page, 'Apply');
}

/** The guide's first two stages, between the casters that it proposes. */
export async function beginDuel(page: Page, spell: string) {
  await go(page, 'table/guides/counterspell');
  await press(page, 'Ready it (standard action)');
  await press(page, 'Choose the spell…');
  await pickSpell(page, spell);
  await sheetsClosed(page);
}

/** The built command. */
export function sortilege(...args: string[]): string {
  return execFileSync(process.execPath, ['dist/cli/sortilege.js', ...args, '--json'], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
}

export async function importFile(page: Page, path: string) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Import a file');
  await (await chooser).setFiles(path);
}

/** A first visit that opens a campaign made on the command line. */
export async function startFrom(page: Page, scenario: object) {
  const source = test.info().outputPath('scenario.json');
  const file = test.info().outputPath('made.sortilege');
  writeFileSync(source, JSON.stringify(scenario));
  sortilege('new', file, '--from', source);
  await page.goto('./');
  await press(page, 'Open a campaign');
  await importFile(page, file);
  await expect(page.locator('.caster-button')).toBeVisible({ timeout: 30_000 });
}
