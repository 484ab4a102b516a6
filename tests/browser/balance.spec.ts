import { pathToFileURL } from 'node:url';
import { DESKTOP, expect, expectAccessible, go, start, test } from './helpers.ts';

const finding = (page, label) => page.locator('.balance-findings > div', { hasText: label }).first().locator('dd');

test('a GM tries a gentler DC on the party, and saves the page', async ({ page }) => {
  await start(page);
  await go(page, 'table/balance');
  // Ysolde, a level 5 wizard with Intelligence 18, has +9 against DC 15, then 12.
  const chance = finding(page, 'Chance of the newest spell level');
  await expect(chance).toHaveText('75% for a level 3 spell');
  await page.getByText('Another DC').click();
  await expect(chance).toHaveText('A 75% for a level 3 spellB 90% for a level 3 spell');
  await page.locator('.balance-report summary').first().click();
  await expectAccessible(page);

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a page' }).click();
  const file = test.info().outputPath('balance.html');
  await (await saved).saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await expect(chance).toContainText('B 90%');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test('a class is charted from level 1 to 20, in French and in the dark', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await start(page, { lang: 'fr', theme: 'dark' });
  await go(page, 'table/balance');
  await page.getByLabel('Personnages', { exact: true }).selectOption({ label: 'Magicien' });
  // At level 17: +23 against DC 45.
  await expect(finding(page, 'Réussite')).toHaveText(/De 100\s% au niveau 1 à seulement 0\s% au niveau 17/);
  await expect(page.locator('.balance-report').getByRole('img')).toHaveCount(6);
  await expectAccessible(page);
});

test('a long report shows progress, and gives way to the next question', async ({ page }) => {
  await start(page);
  await go(page, 'table/balance');
  await page.getByLabel('Casters', { exact: true }).selectOption({ label: 'The seven core classes' });
  await page.getByText('The day', { exact: true }).click();
  await page.getByRole('spinbutton', { name: 'Minutes between fights' }).fill('7');
  await page.getByRole('spinbutton', { name: 'Rounds a fight' }).fill('20');
  await page.getByRole('spinbutton', { name: 'Fights', exact: true }).fill('10');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('spinbutton', { name: 'Rounds a fight' })).toHaveValue('10');
  await page.getByRole('spinbutton', { name: 'Fights', exact: true }).fill('1');
  await expect(page.locator('.balance-report')).toContainText('A day is 1 fight of 10 rounds');
  await expect(page.getByRole('progressbar')).toBeHidden();
});
