import type { Page } from '@playwright/test';
import { button, expectChance, expectOutcome, line, openSpell, press, reserves, unfold } from './casting-helpers.ts';
import { pick } from './gm-helpers.ts';
import { chooseCaster, expect, go, roll, sheet, start, test } from './helpers.ts';

const forecast = (page: Page) => page.locator('.cast-odds');

test('a cast that is out of range, has no valid target or provokes is not promised', async ({ page }) => {
  await start(page);
  await openSpell(page, 'Haste');
  await expect(forecast(page)).toContainText('It cannot fail');
  await unfold(page, 'More options');
  // Close range is 25 ft, and 5 for every two levels.
  const distance = sheet(page).getByRole('spinbutton', { name: 'Distance' });
  await distance.fill('40');
  await expectChance(page, '0%');
  await expect(forecast(page)).toContainText('Wasted');
  await distance.fill('35');
  await expectChance(page, '100%');
  await sheet(page).getByRole('switch', { name: 'No valid target' }).check();
  await expectChance(page, '0%');
  await expect(forecast(page)).not.toContainText('It cannot fail');
  await press(page, 'Close');

  await button(page, 'Threatened').click();
  await openSpell(page, 'Fireball');
  await expect(forecast(page)).toHaveText(/100% Provokes an attack of opportunity$/);
});

test('repeats are promised only as far as the slots go', async ({ page }) => {
  await start(page);
  await chooseCaster(page, 'Maëlis');
  await expect(reserves(page)).toContainText('Lv 2 5/5');
  await page
    .getByRole('button', { name: /^(Scorching Ray|Invisibility|Glitterdust|Mirror Image)/ })
    .first()
    .click();
  await unfold(page, 'More options');
  const repeat = sheet(page).getByRole('spinbutton', { name: 'Repeat' });
  await repeat.fill('5');
  await expect(forecast(page)).toContainText('It cannot fail');
  await repeat.fill('6');
  await expectChance(page, '0%');
  await expect(forecast(page)).toContainText('Only 5 of the 6 will be cast');
});

test('the chance of repeats is that of them all', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await openSpell(page, 'Haste');
  await unfold(page, 'More options');
  await sheet(page).getByRole('spinbutton', { name: 'Repeat' }).fill('2');
  // 75%, then 70% with a point of fatigue.
  await expectChance(page, '52.5%');
  await expect(forecast(page)).toContainText('75% for the first');
});

test('a readied counterspell is announced, and offered before the spell lands', async ({ page }) => {
  await start(page, { dice: 'real' });
  await go(page, 'table/guides/counterspell');
  const groups = page.getByRole('main').getByRole('group');
  await groups.nth(0).getByRole('radio', { name: 'Aubin' }).check();
  await groups.nth(1).getByRole('radio', { name: 'Ysolde' }).check();
  await button(page, 'Ready it (standard action)').click();
  await go(page, 'cast');
  await expect(page.getByRole('main')).toContainText('Aubin has readied a counterspell');

  await openSpell(page, 'Fireball');
  await expect(forecast(page)).toHaveText(/100% Unless Aubin counters it$/);
  await press(page, 'Cast');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /^Dispel Magic/ })).toBeVisible();
  await page.getByRole('button', { name: /^Dispel Magic/ }).click();
  // DC 11 + 5, at +5.
  await roll(page, 11);
  await expectOutcome(page, 'Countered');
  await button(page, 'Complete').click();
  await expectOutcome(page, 'Countered');
  await expect(reserves(page)).toContainText('Lv 3 2/3');
});

test('comparing advice leaves the clock alone, and the wait comes with the cast', async ({ page }) => {
  await start(page, { rules: 'slotless', dice: 'real' });
  await openSpell(page, 'Haste');
  await press(page, 'Cast');
  await roll(page, 20);
  await expectOutcome(page, 'Cast');
  // Ten minutes short of the hour in which a point of fatigue clears.
  await go(page, 'table/time');
  for (let count = 0; count < 5; count++) await button(page, '+10 minutes').click();
  await expect(page.locator('.clock-button')).toContainText('50');
  await go(page, 'cast');
  const clock = page.locator('.clock-button');
  const before = await clock.getAttribute('aria-label');
  await openSpell(page, 'Fireball');
  await unfold(page, 'Metamagic');
  await press(page, /^Empower Spell/);
  // DC 25 at +11, less 1 for fatigue.
  await expectChance(page, '30%');
  await unfold(page, 'Advice');
  const waiting = sheet(page)
    .locator('.way', { hasText: /wait.*taking 10/i })
    .last();
  await waiting.click();
  await expect(waiting).toHaveAttribute('aria-pressed', 'true');
  // 10 + 11, and 4 for two steps.
  await expectChance(page, '100%');
  await expect(clock).toHaveAttribute('aria-label', before ?? '');

  await press(page, /^Wait .*, then cast$/);
  await roll(page, 20);
  await expect(page.locator('.outcome-word')).toHaveText('Cast');
  await expect(clock).not.toHaveAttribute('aria-label', before ?? '');
  await press(page, 'Undo');
  await expect(clock).toHaveAttribute('aria-label', before ?? '');
});

test('a buff on a friend leaves its caster out', async ({ page }) => {
  await start(page);
  await chooseCaster(page, 'Aubin');
  await openSpell(page, 'Shield of Faith');
  await pick(page, 'Targets', 'Ysolde');
  await expect(sheet(page).locator('.chip[aria-pressed="true"]')).toHaveText(['Ysolde']);
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast', 'Ysolde');
  await expect(button(page, 'Effects')).toBeVisible();
  await chooseCaster(page, 'Ysolde');
  await expect(button(page, 'Effects 1')).toBeVisible();
});

test('without slots, a pearl offers only what was cast, and Empower shows in the damage', async ({ page }) => {
  await start(page, { rules: 'slotless', dice: 'real' });
  await openSpell(page, 'Fireball');
  await unfold(page, 'Metamagic');
  await press(page, /^Empower Spell/);
  await expect(sheet(page).locator('.rows-inline')).toContainText(/5d6.*1\.5/);
  await press(page, 'Close');

  await openSpell(page, 'Mage Armor');
  await press(page, 'Cast');
  await roll(page, 20);
  await expectOutcome(page, 'Cast');
  await expect(line(page, 'Mage Armor')).toBeVisible();
  await button(page, 'Items').click();
  await press(page, /^Regain/);
  await expect(sheet(page).locator('.spell-name')).toHaveText(['Mage Armor']);
});

test('negative levels count among a caster’s effects', async ({ page }) => {
  await start(page);
  await go(page, 'character/correct');
  await page.getByRole('spinbutton', { name: 'Temporary negative levels' }).fill('2');
  await button(page, 'Apply').click();
  await go(page, 'cast');
  await button(page, 'Effects 1').click();
  await expect(sheet(page)).toContainText('2 negative levels');
});
