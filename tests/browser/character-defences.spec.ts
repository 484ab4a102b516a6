import type { Page } from '@playwright/test';
import { button, number, panel } from './character-helpers.ts';
import { expect, expectAccessible, go, start, test } from './helpers.ts';

const row = (page: Page, label: string) =>
  page
    .locator('.rows-lines > div')
    .filter({ has: page.getByText(label, { exact: true }) })
    .locator('dd');
const choose = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

test('hit points, defences and type are folded away, and shown once they are given', async ({ page }) => {
  await start(page);
  await go(page, 'character/new');
  await expect(button(page, 'Add Hit points')).toHaveCount(0);
  await page.getByText('Hit points and AC').click();
  await button(page, 'Add Hit points').click();
  await number(page, 'Hit points').fill('42');
  await button(page, 'Add Touch AC').click();
  await button(page, 'Add Base attack').click();
  await button(page, 'Add a counted bonus').click();
  await page.getByText('Protections').click();
  await choose(page, 'Add a resistance', 'Fire');
  await choose(page, 'Add Immunities', 'Paralysis');
  await choose(page, 'Add Vulnerabilities', 'Cold');
  await button(page, 'Add damage reduction').click();
  await page.getByLabel('Overcome by').fill('cold iron');
  await choose(page, 'Evasion', 'Improved evasion');
  await page.getByText('Type, side, faith').click();
  await page
    .locator('details', { hasText: 'Type, side, faith' })
    .getByLabel('Type', { exact: true })
    .selectOption({ label: 'Undead' });
  await choose(page, 'Add Subtypes', 'Something else…');
  await page.getByRole('group', { name: 'Subtypes' }).getByRole('textbox').fill('Giant');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await button(page, 'Create').click();
  const shown = {
    Type: 'Undead (giant)',
    'Hit points': '42 / 42',
    AC: 'touch 10',
    'Base attack': '+0',
    Resistances: 'Fire 5',
    Immunities: 'Paralysis',
    Vulnerabilities: 'Cold',
    'Damage reduction': '5/cold iron',
    Evasion: 'Improved evasion',
    'Bonuses in these totals': 'AC +1 (armor)',
  };
  for (const [label, text] of Object.entries(shown)) await expect(row(page, label)).toHaveText(text);
});

test('wounds are corrected, and a duplicate keeps them', async ({ page }) => {
  await start(page);
  await go(page, 'character/correct');
  await number(page, 'Current hit points').fill('11');
  await number(page, 'Temporary hit points').fill('4');
  await page.getByText('Ability damage').click();
  await number(page, 'Strength').fill('2');
  await page.locator('summary', { hasText: 'Conditions' }).click();
  await choose(page, 'Add Conditions', 'Prone');
  await expect(button(page, 'Remove Prone')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await go(page, 'character');
  await button(page, 'Duplicate').click();
  await expect(page.locator('.caster-button')).toContainText('Ysolde 2');
  // A wizard 5 with Constitution 12 has 6 + 4 × 4 + 5.
  await expect(row(page, 'Hit points')).toHaveText('11 / 27, +4 temporary');
  await expect(row(page, 'Ability damage')).toHaveText('Str 2');
});

test('the card of a pasted monster shows what a spell will meet', async ({ page }) => {
  await start(page);
  await go(page, 'character/import');
  await page.getByLabel('Paste a stat block or a link').fill(`Ash Brute CR 3
XP 800
CE Large humanoid (giant)
Init –1; Senses darkvision 60 ft.; Perception +5
DEFENSE
AC 17, touch 8, flat-footed 17 (+4 armor, –1 Dex, +5 natural, –1 size)
hp 30 (4d8+12)
Fort +6, Ref +0, Will +3
Resist fire 20
STATISTICS
Str 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7
Base Atk +3; CMB +9; CMD 18
`);
  await expect(panel(page, 'Ash Brute')).toContainText(
    /Humanoid \(giant\), Large.*30.*17, touch 8, flat-footed 17.*Fire 20/,
  );
  await expectAccessible(page);
});
