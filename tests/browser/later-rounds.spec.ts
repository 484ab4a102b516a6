import type { Page } from '@playwright/test';
import { expectResult, fill, front, pick, press, row, startFrom } from './gm-helpers.ts';
import { expect, go, roll, sheet, test } from './helpers.ts';

const classes = ['wizard', 'cleric'].map((id) => ({ class: id, level: 9, castsUnprepared: true }));
const creatures = [
  { id: 'mira', name: 'Mira', baseAttack: 6, abilities: { int: 18, wis: 18 }, classes },
  { id: 'troll', name: 'Troll', side: 'enemy', hp: 60, ac: { total: 16 }, damageReduction: [{ amount: 10 }] },
  { id: 'drow', name: 'Drow', side: 'enemy', spellResistance: 17 },
];

async function open(page: Page, ...steps: object[]) {
  await page.addInitScript(() => localStorage.setItem('sortilege.settings', '{"dice":"real"}'));
  await startFrom(page, { rules: 'standard', creatures, steps });
}

test('a spell that was cast this turn has acted, and is due on the next', async ({ page }) => {
  await open(
    page,
    { do: 'initiative', order: ['mira'] },
    { do: 'cast', who: 'mira', as: 'wizard', spell: 'flaming-sphere', targets: ['troll'] },
  );
  await go(page, 'table');
  await expect(page.locator('.gm-due')).toContainText('Has acted this turn');
  await press(page, 'Next turn');
  await expect(page.locator('.gm-due')).toContainText('Due this turn');
});

test('a wall burns as the table chooses, and is dismissed', async ({ page }) => {
  await open(page, { do: 'cast', who: 'mira', as: 'wizard', spell: 'wall-of-fire' });
  await press(page, /^Act again: Wall of Fire/);
  await sheet(page).getByLabel('Version').selectOption({ label: 'Hot side, within 10 ft.' });
  await pick(page, 'On whom', 'Troll');
  await press(page, 'Make it act');
  await expect(sheet(page)).toContainText('2d4');
  await roll(page, 5);
  await expectResult(page, /5 fire damage.*55/);
  await press(page, /^Dismiss: Wall of Fire/);
  await expect(page.locator('.at-work')).toHaveCount(0);
});

test('a weapon attacks one creature again, by the dice, or by the table’s word', async ({ page }) => {
  await open(page, { do: 'cast', who: 'mira', as: 'cleric', spell: 'spiritual-weapon' });
  await press(page, 'Act again: Spiritual Weapon');
  await pick(page, 'On whom', 'Drow', 'Troll');
  await expect(sheet(page).locator('.chip[aria-pressed="true"]')).toHaveText(['Troll']);
  await expect(sheet(page).getByRole('radio', { name: 'Roll' })).toBeChecked();
  await sheet(page).getByRole('radio', { name: 'Miss' }).check();
  await press(page, 'Make it act');
  await expectResult(page, /Troll.*missed/);
});

test('a blow says what got through, and is overruled from the creature’s sheet', async ({ page }) => {
  await open(page);
  await go(page, 'table');
  await row(page, 'Troll').locator('.gm-hp').click();
  await fill(page, { Amount: 17 });
  await sheet(page).getByLabel('Type of damage').selectOption({ label: 'Slashing' });
  await press(page, 'Deal damage');
  await expect(page.locator('.toast')).toContainText(/Troll: 7 slashing damage.*53/);
  await row(page, 'Troll').getByRole('button').first().click();
  await expect(sheet(page)).toContainText('17 damage dealt');
  await press(page, 'Overrule: Troll');
  await fill(page, { 'Damage taken': 12 });
  await press(page, 'Apply');
  await expectResult(page, /12 slashing damage.*48/);
  await page.locator('.gm-hp').last().click();
  await fill(page, { Amount: 5 });
  await expect(sheet(page)).toContainText(/As damage.*43.*As healing.*53/);
});

test('a caster who prepares nothing is not asked to, and spell resistance is among the defences', async ({ page }) => {
  await open(page);
  await expect(page.getByRole('searchbox')).toBeVisible();
  await expect(front(page)).not.toContainText('slots are open');
  await go(page, 'table');
  await row(page, 'Drow').getByRole('button').first().click();
  await expect(sheet(page).getByRole('listitem').first()).toHaveText('Spell resistance: 17');
});
