import type { Page } from '@playwright/test';
import { button, expectOutcome, openSpell, press, unfold } from './casting-helpers.ts';
import { expect, sheet, start, test } from './helpers.ts';

const standing = (page: Page) => page.locator('.chip.standing');

async function grapple(page: Page, cmb: number) {
  await sheet(page).getByRole('spinbutton', { name: /CMB/ }).fill(String(cmb));
}

test('a situation saves only what its user changed, and says what another tab changed too', async ({ page }) => {
  await start(page);
  const other = await page.context().newPage();
  await other.goto('./');
  await button(page, 'Situation').click();
  await press(page, 'Entangled');
  await button(other, 'Situation').click();
  await press(other, 'Grappled');
  await press(other, 'Apply');
  await expect(sheet(page).getByRole('spinbutton', { name: /CMB/ })).toBeVisible();
  await press(page, 'Apply');
  await expect(standing(other)).toHaveText([/Entangled/, /Grappled/]);

  await button(page, 'Situation').click();
  await grapple(page, 9);
  await button(other, 'Situation').click();
  await grapple(other, 12);
  await press(other, 'Apply');
  await expect(sheet(page)).toContainText('Also changed elsewhere in the meantime: Distractions');
  await press(page, 'Apply');
  await expect(standing(other)).toHaveText([/Entangled/, /Grappled.*9/]);
});

test('a situation and a cast being set up survive a tap outside and a reload', async ({ page }) => {
  await start(page);
  await button(page, 'Situation').click();
  await press(page, 'Grappled');
  await grapple(page, 9);
  await page.touchscreen.tap(180, 4);
  await openSpell(page, 'Web');
  await unfold(page, 'More options');
  await sheet(page).getByLabel('Place or object that bears it').fill('The north door');
  await page.reload();

  await button(page, 'Situation').click();
  await expect(sheet(page).getByRole('spinbutton', { name: /CMB/ })).toHaveValue('+9');
  await press(page, 'Discard my changes');
  await press(page, 'Apply');
  await expect(standing(page)).toHaveCount(0);
  await expect(page.getByRole('banner').getByRole('button', { name: 'Undo' })).toBeDisabled();

  await openSpell(page, 'Web');
  await expect(sheet(page)).toContainText('unsaved');
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast', 'The north door');
  await openSpell(page, 'Web');
  await expect(sheet(page)).not.toContainText('unsaved');
});
