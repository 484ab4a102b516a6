import type { Page } from '@playwright/test';
import { fill, flip, front, pick, pickSpell, press, receive, row, sheetsClosed } from './gm-helpers.ts';
import { expect, expectAccessible, go, sheet, start, test } from './helpers.ts';

const field = (page: Page, label: string | RegExp) => front(page).getByLabel(label, { exact: true });
const figure = (page: Page, name: RegExp) => front(page).getByRole('spinbutton', { name });

async function otherTab(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

async function leave(page: Page) {
  await page.keyboard.press('Escape');
  await sheetsClosed(page);
  await page.reload();
}

test('the rules’ figures are kept, and saved onto what another tab changed', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await go(page, 'table/rules');
  await figure(page, /per level/).fill('7');
  await go(page, 'table');
  await page.reload();
  await go(page, 'table/rules');
  await expect(figure(page, /per level/)).toHaveValue('7');
  await expect(front(page)).toContainText('You left these changes unsaved');

  const other = await otherTab(page);
  await figure(other, /per level/).fill('6');
  await figure(other, /recover/i).fill('25');
  await press(other, 'Apply');
  await expect(page.locator('main .notice')).toContainText(/Also changed elsewhere.*per level/);
  await expectAccessible(page);
  await press(page, 'Apply');
  await expect(figure(other, /per level/)).toHaveValue('7');
  await expect(figure(other, /recover/i)).toHaveValue('25');
  await expect(page.locator('main .notice')).toHaveCount(0);
});

test('a new enemy, an own effect and a received spell wait until they are saved or discarded', async ({ page }) => {
  await start(page);
  await go(page, 'table');
  await press(page, 'Add an enemy');
  await fill(page, { Name: 'Wight', Will: 5 });
  await leave(page);
  await press(page, 'Add an enemy');
  await press(page, 'Add');
  await expect(row(page, 'Wight')).toContainText(/Will.\+5/);
  await press(page, 'Add an enemy');
  await expect(field(page, 'Name')).toHaveValue('');
  await leave(page);

  await go(page, 'table/effects');
  await press(page, 'Own effect…');
  await fill(page, { Name: 'Venom' });
  await pick(page, 'On whom', 'Wight');
  await page.mouse.click(5, 5);
  await sheetsClosed(page);
  await press(page, 'Receive a spell…');
  await pickSpell(page, 'mage armor');
  await fill(page, { 'Caster level': 6 });
  await flip(page, 'Set the duration myself');
  await leave(page);
  await press(page, 'Receive a spell…');
  await expect(field(page, 'Caster level')).toHaveValue('6');
  await expect(sheet(page).locator('.rows-tiles > div', { hasText: 'Duration' })).toContainText(/1.minute/);
  await press(page, 'Discard my changes');
  await expect(sheet(page).getByRole('searchbox')).toBeVisible();
  await leave(page);

  // The draft's only bearer leaves the table.
  await go(page, 'table');
  await row(page, 'Wight').getByRole('button').click();
  await press(page, 'Remove from the table');
  await go(page, 'table/effects');
  await press(page, 'Own effect…');
  await expect(field(page, 'Name')).toHaveValue('Venom');
  await pick(page, 'On whom', 'Ogre');
  await press(page, 'Start the effect');
  await expect(page.locator('.gm-effects')).toContainText('Venom');
});

test('a correction adds its own bearer to those that another tab added', async ({ page }) => {
  await start(page);
  await receive(page, 'bless', 5, 'Ysolde');
  await sheetsClosed(page);
  const other = await otherTab(page);
  const open = (tab: Page) =>
    tab
      .locator('.menu-row', { hasText: /^Bless/ })
      .first()
      .click();
  for (const [tab, bearer] of [
    [page, 'Aubin'],
    [other, 'Ogre'],
  ] as const) {
    await open(tab);
    await sheet(tab).getByText('Correct it').click();
    await pick(tab, 'On whom', bearer);
  }
  await fill(other, { 'Time left': 2 });
  await press(other, 'Apply');
  await leave(page);
  await open(page);
  await press(page, 'Apply');
  await expect(page.locator('.gm-effects')).toHaveText([/2.minutes/, /2.minutes/, /2.minutes/]);
});

test('negative levels and a borrowed book are kept while another guide is open', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await go(page, 'table/guides/death/ysolde');
  await page.getByText('Negative levels and').click();
  await fill(page, { 'Permanent negative levels': 5 });
  await go(page, 'table/guides/book');
  await flip(page, 'The spellbook is at hand');
  await fill(page, { 'Whose book it is': 'The hermit’s' });
  await page.reload();
  await expect(field(page, 'Whose book it is')).toHaveValue('The hermit’s');
  await press(page, 'All known spells');
  await press(page, 'Study it');
  await press(page, 'Done');
  await expect(page.getByRole('button', { name: 'Study it' })).toBeDisabled();
  await go(page, 'table/guides/death/ysolde');
  await expect(field(page, 'Permanent negative levels')).toHaveValue('5');
  await expect(front(page)).toContainText('So many negative levels kill');
});
