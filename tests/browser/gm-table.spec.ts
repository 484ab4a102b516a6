import { readFileSync, writeFileSync } from 'node:fs';
import { openSpell, unfold } from './casting-helpers.ts';
import { PRIEST } from './character-helpers.ts';
import {
  addEnemyCaster,
  expectResult,
  fill,
  flip,
  front,
  importFile,
  pick,
  pickSpell,
  press,
  receive,
  row,
  sheetsClosed,
} from './gm-helpers.ts';
import { expect, expectAccessible, go, roll, sheet, start, test } from './helpers.ts';

test('an enemy is pasted from the scene, and given several spells in a row', async ({ page }) => {
  await start(page);
  await go(page, 'table');
  await press(page, 'Add an enemy');
  await press(page, 'Paste a stat block…');
  await page.getByLabel('Paste a stat block or a link').fill(PRIEST);
  await press(page, 'Add 1 character');
  await expect(page.locator('.panel', { has: page.getByRole('heading', { name: 'Enemies' }) })).toContainText(
    'Brother Ash',
  );
  await expect(page.locator('.caster-button')).toHaveText('Ysolde');

  await go(page, 'table/effects');
  await press(page, 'Receive a spell…');
  await pickSpell(page, 'mage armor');
  await fill(page, { 'Caster level': 6 });
  await pick(page, 'On whom', 'Brother Ash');
  await expectAccessible(page);
  await press(page, 'And another…');
  await pickSpell(page, 'stoneskin');
  await press(page, 'And another…');
  await pickSpell(page, 'bless');
  await press(page, 'Apply');
  await sheetsClosed(page);
  // Stoneskin needs a 7th-level caster, which carries over. The newest of equals is tried first.
  await go(page, 'table/guides/dispel');
  await expect(page.locator('.gm-odds tbody tr')).toHaveText([/^Bless7/, /^Stoneskin7/, /^Mage Armor6/]);
});

test('a casting is disturbed, and a spell is dismissed', async ({ page }) => {
  await start(page, { dice: 'real' });
  await openSpell(page, 'Mage Armor');
  await press(page, 'Cast');
  await expectResult(page, '5 hours');
  await openSpell(page, 'Fireball');
  await unfold(page, 'More options');
  await flip(page, 'Only begin');
  await press(page, 'Begin casting');
  await expectResult(page, 'Fireball');
  await go(page, 'table');
  await expect(row(page, 'Ysolde')).toContainText('Casting Fireball');

  await press(page, 'Disturb');
  await sheet(page).getByRole('button', { name: /injur/i }).click();
  await fill(page, { Injury: 7 });
  await expectAccessible(page);
  await press(page, 'Make the check');
  // +9 against 10 + 7 damage + spell level 3.
  await expect(sheet(page)).toContainText('11 or more');
  await roll(page, 10);
  await expectResult(page, /DC.20/, 'failed');
  await expect(row(page, 'Ysolde')).not.toContainText('Casting Fireball');

  await row(page, 'Ysolde').getByRole('button').first().click();
  await sheet(page).locator('.menu-row', { hasText: 'Mage Armor' }).click();
  await press(page, 'Dismiss');
  await expect(row(page, 'Ysolde')).not.toContainText('Mage Armor');
});

test('a modifier decides between rival controls', async ({ page }) => {
  await start(page, { dice: 'real' });
  await go(page, 'table/guides/contest');
  await pick(page, 'Who is controlled', 'Ysolde');
  await pick(page, 'The two who give orders', 'Ogre', 'Goblin');
  await fill(page, { 'One-off modifier: Ogre': 4 });
  await press(page, 'Roll opposed Charisma checks');
  await roll(page, 10, 13);
  await expectResult(page, '10 + 4 = 14');
});

test('a trial DC is adopted, and the casting odds follow', async ({ page }) => {
  await start(page);
  await go(page, 'table/balance');
  await page.getByText('Another DC').click();
  await press(page, 'Play slotless with this DC');
  await page.getByText('The house rule in brief').click();
  await expect(front(page)).toContainText('DC 4 × spell level');
  await go(page, 'cast');
  // +9 against DC 12.
  await openSpell(page, 'Haste');
  await expect(page.locator('.cast-chance')).toHaveText('90%');
});

test('a campaign file that was cut short says so before it opens', async ({ page }) => {
  await start(page);
  await go(page, 'table/time');
  await press(page, '+1 hour');
  await expect(page.locator('.gm-clock')).toContainText(/1.h/);
  await go(page, 'campaigns');
  const download = page.waitForEvent('download');
  await front(page).getByRole('button', { name: 'Export' }).click();
  const file = test.info().outputPath('cut.sortilege');
  writeFileSync(file, readFileSync(await (await download).path(), 'utf8').slice(0, -20));
  await importFile(page, file);
  await expect(sheet(page)).toContainText('the end of the game may be missing');
});

test('a guide’s casting check takes a modifier, beside the dispel check’s', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await receive(page, 'mage armor', 5, 'Ogre');
  await go(page, 'table/guides/dispel');
  await page.getByText('Take 10, take longer').click();
  await fill(page, { 'Modifier to the casting check': -5, 'One-off modifier': 2 });
  // +4 against DC 15 to cast, then +7 against DC 16.
  await expect(page.getByRole('row', { name: 'Mage Armor' })).toContainText('30%');
});

test('an enemy priest is not the one proposed to restore a hero', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await addEnemyCaster(page, 'Vex', 'Cleric');
  await go(page, 'table/guides/death/maelis');
  await page.getByText('Negative levels and').click();
  await fill(page, { 'Permanent negative levels': 1 });
  await press(page, 'Apply');
  await expect(page.getByRole('radio', { name: 'Vex Restoration' })).not.toBeChecked();
  await expect(page.getByRole('radio', { name: 'Someone else' })).toBeChecked();
});
