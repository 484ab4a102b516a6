import { beginDuel, expectResult, fill, front, pick, press, row, sheetsClosed, startFrom } from './gm-helpers.ts';
import { DESKTOP, expect, expectAccessible, go, sheet, start, test } from './helpers.ts';

const SCENARIO = {
  rules: 'standard',
  creatures: [
    {
      id: 'Brann',
      abilities: { wis: 20 },
      classes: [{ class: 'cleric', level: 12 }],
      items: [{ kind: 'scroll', id: 'scroll', spell: 'dispel-magic', magic: 'divine', casterLevel: 5 }],
    },
    { id: 'Tam', hitDice: 1, abilities: { con: 12 } },
    { id: 'Vex', side: 'enemy', abilities: { int: 18 }, classes: [{ class: 'wizard', level: 9 }] },
  ],
  steps: [
    { do: 'receive', spell: 'mage-armor', casterLevel: 9, targets: ['Vex'] },
    { do: 'receive', spell: 'darkness', casterLevel: 3, area: 'Crypt' },
  ],
};

test('a cleric fills open slots to dispel over an area, and to raise the dead', async ({ page }) => {
  await startFrom(page, SCENARIO);
  await go(page, 'table/guides/dispel');
  await pick(page, 'Who casts it', 'Brann Greater Dispel Magic');
  await pick(page, 'Kind of dispel', 'Area');
  await pick(page, 'On', 'Vex', 'Crypt');
  // d20 + 12 against 20, and against 14.
  await expect(page.getByRole('row', { name: 'Mage Armor' })).toContainText('65%');
  await expect(page.getByRole('row', { name: 'Darkness' })).toContainText('95%');
  await fill(page, { 'One-off modifier': 7 });
  await expect(page.getByRole('row', { name: 'Mage Armor' })).toContainText('100%');
  await press(page, 'Cast Greater Dispel Magic');
  await expectResult(page, 'Mage Armor', 'Darkness');
  await expect(front(page)).toContainText('nothing to dispel');

  await go(page, 'table');
  await row(page, 'Tam').getByRole('button').click();
  await press(page, 'Dies');
  await press(page, 'Death and return…');
  await sheetsClosed(page);
  await expect(page.getByRole('radio', { name: 'Brann Raise Dead' })).toBeChecked();
  // With one Hit Die it pays in Constitution.
  await expect(page.locator('main .notice')).toContainText('Constitution −2');
  await press(page, 'Cast Raise Dead');
  await expectResult(page, 'Tam returns to life');
});

test('a scroll can counter, within its range, and a casting under way can be abandoned', async ({ page }) => {
  await startFrom(page, SCENARIO);
  await beginDuel(page, 'fireball');
  // The scroll's d20 + 5 against 11 + 9, out to 100 + 5 × 10 feet.
  await expect(page.locator('.gm-option')).toHaveText(/Scroll.*30%/);
  await page.getByText('Distance and modifier').click();
  await fill(page, { 'Distance in squares': 31 });
  await expect(page.locator('.gm-option > b')).toHaveText('0%');
  await go(page, 'table');
  await expect(page.locator('.gm-under-way .gm-option')).toHaveText(/Scroll.*30%/);
  await expectAccessible(page);
  await press(page, 'Abandon');
  await expect(row(page, 'Vex')).not.toContainText('Casting');
});

test('every screen is accessible in French, in the dark, on a desktop', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await start(page, { rules: 'slotless', lang: 'fr', theme: 'dark' });
  await go(page, 'table');
  await press(page, 'Passer une nuit…');
  await expect(sheet(page)).toContainText('Au réveil');
  await expectAccessible(page);
  await press(page, 'Se reposer 8 heures');
  const screens = {
    table: 'Ennemis',
    'table/guides': 'Préparer un contresort',
    'table/guides/death': 'Niveaux négatifs',
    'table/rules': 'Les arbitrages de la table',
    journal: 'Un repos de 8',
    campaigns: 'Exporter',
  };
  for (const [route, words] of Object.entries(screens)) {
    await go(page, route);
    await expect(page.locator('main')).toContainText(words);
    await expectAccessible(page);
  }
});

test('the dispel guide offers only what the spell can end, in the order tried', async ({ page }) => {
  await startFrom(page, {
    rules: 'standard',
    creatures: [
      { id: 'Ada', abilities: { wis: 14 }, classes: [{ class: 'cleric', level: 5, prepared: ['dispel-magic'] }] },
      { id: 'Orc', side: 'enemy' },
    ],
    steps: [
      { do: 'effect', source: 'Poison', targets: ['Ada', 'Orc'] },
      { do: 'receive', spell: 'mage-armor', casterLevel: 1, targets: ['Orc'] },
      { do: 'receive', spell: 'heroism', casterLevel: 5, targets: ['Orc'] },
    ],
  });
  await go(page, 'table/guides/dispel');
  await expect(page.getByRole('group', { name: 'On', exact: true }).getByRole('radio')).toHaveCount(1);
  await expect(page.getByRole('rowheader')).toHaveText(['Heroism', 'Mage Armor']);
  await pick(page, 'Kind of dispel', 'One effect');
  await expect(page.getByRole('combobox', { name: 'Effect' }).getByRole('option')).toHaveText([
    'Heroism',
    'Mage Armor',
  ]);
});
