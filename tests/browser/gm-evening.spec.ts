import {
  addEnemyCaster,
  beginDuel,
  expectResult,
  fill,
  flip,
  front,
  pick,
  press,
  receive,
  row,
  sheetsClosed,
} from './gm-helpers.ts';
import { expect, expectAccessible, go, roll, sheet, start, test } from './helpers.ts';

test('a GM’s evening under the standard rules', async ({ page }) => {
  test.slow();
  await start(page, { dice: 'real' });

  await test.step('a fight begins, against an enemy whose name stays text', async () => {
    await addEnemyCaster(page, '<b>Zoé</b>', 'Sorcerer');
    await expect(row(page, '<b>Zoé</b>')).toContainText('Sorcerer 7');
    await press(page, 'Start a fight');
    await pick(page, /highest initiative/, 'Ysolde', '<b>Zoé</b>', 'Aubin');
    await expectAccessible(page);
    await press(page, 'Start a fight');
    await sheetsClosed(page);
    await expect(row(page, 'Ysolde')).toHaveAttribute('aria-current', 'true');
    await expectAccessible(page);
  });

  await test.step('a counterspell duel', async () => {
    await beginDuel(page, 'fireball');
    await expect(front(page)).toContainText('<b>Zoé</b> is casting Fireball');
    await expect(page.getByText('Zoé', { exact: true })).toHaveCount(0);
    const option = (name: string) => page.locator('.gm-option', { hasText: name });
    // d20 + 5 against 11 + 7 needs a 13.
    await expect(option('Dispel Magic')).toContainText('40%');
    await expect(option('Fireball')).toBeDisabled();
    // Spellcraft 12 + 2 for an evoker, against 15 + 3.
    await expect(front(page)).toContainText('4 or more');
    await expectAccessible(page);
    await press(page, 'Roll Spellcraft');
    await roll(page, 4);
    await expectResult(page, 'DC 18');
    await expect(option('Fireball')).toContainText('100%');
    await option('Fireball').click();
    await expectResult(page, 'Countered');
    await press(page, 'Complete the casting');
    await expectResult(page, 'Countered');
    await go(page, 'table');
    await press(page, 'Next turn');
    await expect(row(page, '<b>Zoé</b>')).toHaveAttribute('aria-current', 'true');
    await press(page, 'Initiative order');
    await press(page, 'End the fight');
    await sheetsClosed(page);
  });

  await test.step('a dispel ends the highest effect that its check meets', async () => {
    await receive(page, 'stoneskin', 12, 'Ogre');
    await sheetsClosed(page);
    await receive(page, 'fly', 6, 'Ogre');
    await go(page, 'table/guides/dispel');
    await pick(page, 'Who casts it', 'Aubin');
    // d20 + 5: DC 23 falls to 18–20, and DC 17 to 12–17.
    await expect(page.getByRole('row', { name: 'Stoneskin' })).toContainText('15%');
    await expect(page.getByRole('row', { name: 'Fly' })).toContainText('30%');
    await pick(page, 'Kind of dispel', 'One effect');
    await page.getByLabel('Effect', { exact: true }).selectOption({ label: 'Fly' });
    await expect(page.getByRole('row', { name: 'Fly' })).toContainText('45%');
    await expectAccessible(page);
    await pick(page, 'Kind of dispel', 'Targeted');
    await press(page, 'Cast Dispel Magic');
    await roll(page, 12);
    await expectResult(page, 'Fly');
    await expect(page.getByRole('row', { name: 'Fly' })).toHaveCount(0);
    await expect(page.getByRole('row', { name: 'Stoneskin' })).toBeVisible();
  });

  await test.step('a temple raises the dead, and restores a level', async () => {
    await go(page, 'table/guides/death');
    await pick(page, 'Who', 'Maëlis');
    await flip(page, 'Dead');
    await expect(front(page)).toContainText('Nobody at the table can cast this now.');
    await pick(page, 'What is left of the body', 'A part');
    await expect(page.locator('main .notice')).toContainText('wasted');
    await expectAccessible(page);
    await pick(page, 'What is left of the body', 'All of it');
    await expect(page.locator('main .notice')).toContainText(/2 .*negative levels.*5,000.gp/);
    await press(page, 'Cast Raise Dead');
    await page.getByRole('button', { name: 'Roll all the rest' }).click();
    await expectResult(page, 'Maëlis');
    await press(page, 'Cast Restoration');
    await expectResult(page, 'Maëlis');
    await go(page, 'table');
    await expect(row(page, 'Maëlis')).toContainText('1 negative level');
  });

  await test.step('a watch in the middle of the night costs an arcane caster its hours, and one more', async () => {
    await go(page, 'table/time');
    await press(page, '+1 day');
    await press(page, 'A night’s rest…');
    await pick(page, 'Who keeps watch, in order', 'Aubin', 'Ysolde');
    await expect(sheet(page)).toContainText('Ysolde: will not recover');
    await expect(sheet(page)).toContainText('Aubin: recovers');
    await expectAccessible(page);
    await press(page, 'Make it 11 hours, so that all recover');
    await expect(sheet(page)).toContainText('Ysolde: recovers');
    await press(page, 'Rest for 11 hours');
    await sheetsClosed(page);
    await expect(page.locator('.gm-clock')).toContainText(/Day.2, 11/);
  });

  await test.step('a book is stolen, which is undone and redone from the journal', async () => {
    await go(page, 'table/guides/book');
    await flip(page, 'The spellbook is at hand');
    await expect(front(page)).toContainText('only read magic can be prepared');
    await go(page, 'journal');
    const newest = page.locator('.entry').first();
    await expect(newest).toContainText('Ysolde');
    await press(page, 'Undo');
    await expect(newest).toContainText('11 hours');
    await expectAccessible(page);
    await press(page, 'Redo');
    await expect(newest).not.toContainText('11 hours');
    await page.getByLabel('About').selectOption({ label: '<b>Zoé</b>' });
    await expect(page.locator('.entry').last()).toContainText('<b>Zoé</b> joins');
    await page.locator('.entry', { hasText: 'identify' }).click();
    await sheet(page).getByText('Every term').click();
    await expect(sheet(page)).toContainText('4 + 14 = 18');
    await expectAccessible(page);
    await page.reload();
    await go(page, 'table');
    await expect(row(page, 'Ysolde')).toContainText('No spellbook');
  });
});

test('a GM’s evening under the slotless rules', async ({ page }) => {
  test.slow();
  await start(page, { rules: 'slotless', dice: 'real' });
  await addEnemyCaster(page, 'Vex', 'Wizard');

  await test.step('both duellists make a casting check, and a mishap waits for the GM', async () => {
    await beginDuel(page, 'ice storm');
    // The casting check, d20 + 9 against 15, then the dispel check, d20 + 5 against 18: 75% of 40%.
    await expect(page.locator('.gm-option')).toHaveText(/Dispel Magic.*30%/);
    await page.locator('.gm-option').click();
    await roll(page, 6, 12);
    await expectResult(page, 'Failed');
    await press(page, 'Complete the casting');
    await roll(page, 1);
    await expectResult(page, 'Mishap');
    await go(page, 'table');
    await expect(row(page, 'Ysolde')).toContainText(/Fatigue\s1/);
    await expect(row(page, 'Vex')).toContainText(/Fatigue\s2/);
    await expectAccessible(page);
    await press(page, 'Ignore it');
    await expect(page.getByRole('heading', { name: 'Under way' })).toHaveCount(0);
  });

  await test.step('a dispel on a buffed target counts the casting check', async () => {
    await receive(page, 'mage armor', 1, 'Vex');
    await go(page, 'table/guides/dispel');
    // Tired, she casts on a 7 or more; then d20 + 5 against 12: 70% of 70%.
    await expect(page.getByRole('row', { name: 'Mage Armor' })).toContainText('49%');
    await page.getByText('Take 10, take longer').click();
    await flip(page, 'Take 10');
    await expect(page.getByRole('row', { name: 'Mage Armor' })).toContainText('70%');
    await press(page, 'Cast Dispel Magic');
    await roll(page, 7);
    await expectResult(page, 'Mage Armor');
    await expect(front(page)).toContainText('nothing to dispel');
  });

  await test.step('a soul that refuses is foretold, and one that accepts returns', async () => {
    await go(page, 'table');
    await row(page, 'Aubin').getByRole('button').first().click();
    await expectAccessible(page);
    await press(page, 'Dies');
    await press(page, 'Death and return…');
    await sheetsClosed(page);
    await flip(page, 'The soul is willing to return');
    await expect(page.locator('main .notice')).toContainText('wasted');
    await flip(page, 'The soul is willing to return');
    await page.getByLabel('Spell', { exact: true }).selectOption({ label: 'True Resurrection' });
    await press(page, 'Cast True Resurrection');
    await expectResult(page, 'Aubin');
    await expect(page.getByRole('switch', { name: 'Dead' })).not.toBeChecked();
  });

  await test.step('a night with a watch, then one played live', async () => {
    await go(page, 'table/time');
    await press(page, 'A night’s rest…');
    await pick(page, 'Who keeps watch, in order', 'Maëlis');
    await expect(sheet(page)).toContainText('Maëlis: sleep debt 2');
    await press(page, 'Rest for 8 hours');
    await sheetsClosed(page);
    await press(page, 'Play the night hour by hour');
    await press(page, '+1 hour');
    await press(page, 'Alarm: everyone up');
    await press(page, '+10 minutes');
    // One hour of eight: 7 for a first short night, twice that on top of 2 for a second.
    await expect(front(page)).toContainText('Ysolde: sleep debt 7');
    await expect(front(page)).toContainText('Maëlis: sleep debt 16');
    await expectAccessible(page);
    await press(page, 'Rest until all recover (7 hours)');
    await expect(page.locator('.gm-clock')).toContainText(/16.{1,3}10/);
  });

  await test.step('a stolen book is forgotten by degrees, until another is studied', async () => {
    await go(page, 'table/guides/book');
    await flip(page, 'The spellbook is at hand');
    await expect(front(page)).toContainText('No spell is at risk today.');
    await page.locator('.clock-button').click();
    await press(page, 'Other…');
    await fill(page, { 'How long': 7 });
    await pick(page, 'Unit of time', 'Days');
    await press(page, '+ 7 days');
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await page.keyboard.press('Escape');
    // Intelligence 18 gives four days' grace: three days past it, at spell level 3.
    await expect(page.locator('.gm-risks dl > div', { hasText: 'Fireball' })).toContainText('9%');
    await fill(page, { 'Whose book it is': 'Vex’s book' });
    await press(page, 'All known spells');
    await expectAccessible(page);
    await press(page, 'Study it');
    // Spellcraft 12 misses DC 18 on a 5, and meets DC 17.
    await roll(page, 5, 5);
    await expectResult(page, 'DC 17');
    await expect(page.locator('.gm-risks')).toContainText('Fireball');
    await expect(page.locator('.gm-risks')).not.toContainText('Web');
    await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
    await expect(page.locator('.gm-risks')).toContainText('Web');
    await page.getByRole('banner').getByRole('button', { name: 'Redo' }).click();
    await expect(page.locator('.gm-risks')).not.toContainText('Web');
  });
});
