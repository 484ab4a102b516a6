import { expectResult, fill, flip, front, pick, pickSpell, press, receive, row, sheetsClosed } from './gm-helpers.ts';
import { DESKTOP, expect, expectAccessible, go, roll, sheet, start, test } from './helpers.ts';

test('bonuses stack, and effects are counted down, corrected, made moot and ended', async ({ page }) => {
  await start(page);
  const panel = (name: string) => page.locator('main .panel', { has: page.getByRole('heading', { name }) });
  const open = (name: string, effect: string) =>
    panel(name)
      .locator('.menu-row', { hasText: new RegExp(`^${effect}`) })
      .click();
  await receive(page, 'bless', 5, 'Ysolde', 'Aubin');
  await sheetsClosed(page);
  await receive(page, 'heroism', 5, 'Ysolde');
  await sheetsClosed(page);
  // Both are morale bonuses: +2 beats +1.
  await expect(panel('Ysolde').locator('.rows-tiles > div', { hasText: 'Attack' })).toContainText('+2');
  await expect(panel('Ysolde').getByRole('list', { name: 'Beaten' })).toContainText(/Bless.*Heroism/);
  await expect(panel('Aubin').getByRole('list', { name: 'Only in some cases' })).toContainText('fear');
  await expectAccessible(page);

  await open('Aubin', 'Bless');
  await sheet(page).getByText('Correct it').click();
  await pick(page, 'On whom', 'Aubin', 'Maëlis');
  await fill(page, { 'Time left': 1 });
  await expectAccessible(page);
  await press(page, 'Apply');
  await sheetsClosed(page);
  await expect(panel('Aubin')).toHaveCount(0);
  await expect(panel('Maëlis')).toContainText('1 minute');

  await open('Ysolde', 'Heroism');
  await sheet(page).getByLabel('Made moot by').selectOption({ label: 'Bless' });
  await expect(panel('Ysolde').locator('.rows-tiles > div', { hasText: 'Attack' })).toContainText('+1');
  await press(page, 'End it now');
  await sheetsClosed(page);

  await press(page, 'Own effect…');
  await fill(page, { Name: '<i>Ward</i>', 'Or on a named area': 'The crypt' });
  await press(page, 'Add a bonus or penalty');
  await flip(page, 'It ends after a time');
  await sheet(page).getByText('Caster level and counter').click();
  await fill(page, { Counter: 2 });
  await expectAccessible(page);
  await press(page, 'Start the effect');
  await sheetsClosed(page);

  await go(page, 'table/time');
  await press(page, '+1 minute');
  await go(page, 'table/effects');
  await expect(page.locator('main .panel')).toHaveCount(1);
  await press(page, '<i>Ward</i>: one less');
  await expect(panel('The crypt')).toContainText(/counter: 1/i);
  await press(page, '<i>Ward</i>: one less');
  await expect(front(page)).toContainText('No effect is running.');
});

test('a player alone is made invisible, and an attack ends it', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await start(page, { theme: 'dark' });
  await press(page, 'Cast on me…');
  await pickSpell(page, 'invisibility');
  await expectAccessible(page);
  await press(page, 'Apply');
  await expect(page.locator('.gm-effects')).toContainText(/Invisibility.*3.minutes/);
  await go(page, 'table');
  await expect(row(page, 'Ysolde')).toContainText('Invisibility');
  await expectAccessible(page);
  await row(page, 'Ysolde').getByRole('button').first().click();
  await press(page, 'Attacks');
  await expect(sheet(page)).toContainText('No effect is running.');
});

test('plain enemies are added in numbers, and two masters contest one', async ({ page }) => {
  await start(page, { dice: 'real' });
  await go(page, 'table');
  await press(page, 'Add an enemy');
  await fill(page, { Name: 'Ogre', 'How many': 2, Will: -1, 'Spell resistance': 15 });
  await expectAccessible(page);
  await press(page, 'Add 2');
  await expect(row(page, 'Ogre 3')).toContainText(/Will.−1.*SR.15/);
  await expect(row(page, 'Ogre 2')).toBeVisible();
  await go(page, 'table/guides');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Rival mental controls' }).click();
  await pick(page, 'Who is controlled', 'Ogre 2');
  await pick(page, 'The two who give orders', 'Ysolde', 'Maëlis');
  await expectAccessible(page);
  await press(page, 'Roll opposed Charisma checks');
  await roll(page, 12, 9);
  await expectResult(page, '9 + 4 = 13');
  await go(page, 'table');
  await press(page, 'Cast as Maëlis');
  await expect(page.locator('.caster-button')).toHaveText('Maëlis');
});

test('the table’s rulings change the odds, and go back to their defaults', async ({ page }) => {
  await start(page);
  await receive(page, 'mage armor', 1, 'Ogre');
  await go(page, 'table/rules');
  await pick(page, 'Rule set', 'Slotless');
  await front(page).getByRole('switch').first().click();
  await front(page)
    .getByRole('spinbutton', { name: /per level/ })
    .fill('7');
  await expectAccessible(page);
  await press(page, 'Apply');
  await expect(page.getByText('Changed from the default.')).toHaveCount(2);
  await go(page, 'table/guides/dispel');
  // d20 + 9 against 3 × 7.
  await expect(page.locator('.rows-tiles')).toContainText('45%');
  await go(page, 'table/rules');
  await press(page, 'Back to the defaults');
  await expect(page.getByText('Changed from the default.')).toHaveCount(0);
});
