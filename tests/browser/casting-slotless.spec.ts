import { expectChance, expectOutcome, line, openSpell, press, reserves, unfold } from './casting-helpers.ts';
import { expect, roll, sheet, start, test } from './helpers.ts';

// Ysolde casts at +9, and +11 in her school. The DC is 5 a spell level.

test('an evening without slots, with real dice', async ({ page }) => {
  await start(page, { rules: 'slotless', dice: 'real' });
  await expect(line(page, 'Fireball')).toContainText('85%');
  await expect(line(page, 'Haste')).toContainText('75%');

  await test.step('a cast tires, and lowers the odds', async () => {
    await openSpell(page, 'Haste');
    await press(page, 'Cast');
    await expect(sheet(page)).toContainText('6 or more');
    await roll(page, 6);
    await expectOutcome(page, 'Cast', '6 + 9 = 15');
    await expect(reserves(page)).toContainText('Fatigue 1 Clears in 1 hour');
    await expect(line(page, 'Haste')).toContainText('70%');
  });

  await test.step('the odds move with each option', async () => {
    await openSpell(page, 'Haste');
    await sheet(page).getByRole('button', { name: 'Longer incantation: more' }).click();
    await expectChance(page, '80%');
    await sheet(page).getByRole('button', { name: 'Longer incantation: less' }).click();
    await sheet(page).getByRole('switch', { name: 'Take 10' }).check();
    await expectChance(page, '100%');
    await sheet(page).getByRole('switch', { name: 'Take 10' }).uncheck();
    await unfold(page, 'More options');
    await sheet(page).getByRole('spinbutton', { name: 'One-off modifier' }).fill('-4');
    await expectChance(page, '50%');
  });

  await test.step('giving up at the die changes nothing', async () => {
    await press(page, 'Cast');
    await expect(sheet(page)).toContainText('11 or more');
    await expect.poll(() => page.evaluate(() => history.state?.sheets)).toBe(2);
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await expect(reserves(page)).toContainText('Fatigue 1 ');
  });

  await test.step('a mishap is offered to the GM', async () => {
    await press(page, 'Cast');
    await roll(page, 1);
    await expect(page.locator('.outcome-word')).toHaveText('Mishap');
    await sheet(page).getByRole('button', { name: 'Ignore it' }).click();
    await expect(page.getByRole('button', { name: 'Ignore it' })).toHaveCount(0);
    await press(page, 'Done');
    await page.reload();
    await expect(reserves(page)).toContainText('Fatigue 2 ');
  });
});

test('the planner finds a sure way to cast a hard spell', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await openSpell(page, 'Fireball');
  await unfold(page, 'Metamagic');
  await press(page, /^Empower Spell/);
  // DC 25 at +11. Taking 10 needs two steps of +2: 5 × 5 rounds.
  await expectChance(page, '35%');
  await expect(sheet(page).locator('summary', { hasText: 'Advice' })).toContainText('sure in 2 minutes 5 rounds');
  await unfold(page, 'Advice');
  await press(page, /^2 steps, taking 10/);
  await expectChance(page, '100%');
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast', '2 minutes 5 rounds');
});

test('repeated casts give the odds of each number of successes', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await openSpell(page, 'Haste');
  await unfold(page, 'More options');
  await sheet(page).getByRole('spinbutton', { name: 'Repeat' }).fill('2');
  await unfold(page, 'Odds in detail');
  // Both succeed: 75%, then 70% with a point of fatigue.
  await expect(sheet(page)).toContainText('52.5%');
});

test('search forgives accents and typos, and notes and favourites are kept', async ({ page }) => {
  await start(page, { rules: 'slotless', dice: 'real' });
  await page.getByRole('searchbox').fill('rapidite');
  await expect(page.locator('.spell-row').first()).toContainText('Haste');
  await page.getByRole('searchbox').fill('graese');
  await line(page, 'Grease').click();
  await press(page, 'Favourite');
  await unfold(page, 'Spell card and notes');
  await press(page, 'My notes and dice');
  await sheet(page).getByLabel('Notes', { exact: true }).fill('Burns <i>well</i>');
  await sheet(page).getByRole('switch', { name: 'My own dice formula' }).check();
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toHaveCount(1);

  await page.reload();
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByRole('button', { name: 'Favourites only' }).click();
  await expect(page.locator('.spell-row')).toHaveCount(4);
  await line(page, 'Grease').click();
  await press(page, 'Cast');
  await roll(page, 10, 19);
  await expectOutcome(page, 'Cast', 'Burns <i>well</i>', '19 damage');
});
