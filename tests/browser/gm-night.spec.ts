import { fill, front, pick, press, row, sheetsClosed } from './gm-helpers.ts';
import { expect, expectAccessible, go, sheet, start, test } from './helpers.ts';

test('a night with a watch and an ambush, played hour by hour', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  const sleeper = (name: string) =>
    front(page).locator('li:not(.gm-creature)', { has: page.getByText(name, { exact: true }) });
  await go(page, 'table/time');

  await test.step('a night just begun is cancelled, with no debt', async () => {
    await press(page, 'Play the night hour by hour');
    await expect(sleeper('Ysolde')).toContainText('Resting');
    await expect(sleeper('Ogre')).toHaveCount(0);
    await expect(front(page)).not.toContainText('sleep debt');
    await press(page, 'Cancel the night');
    await press(page, 'Play the night hour by hour');
  });

  await test.step('the watch stays up after an alarm', async () => {
    await press(page, 'Maëlis: Keep watch');
    await press(page, '+1 hour');
    await press(page, 'Alarm: everyone up');
    await press(page, 'Back to sleep');
    await expect(sleeper('Ysolde')).toContainText('Resting');
    await expect(sleeper('Maëlis')).toContainText('On watch');
    await expect(front(page)).toContainText('Wait until the sleepers recover (7 hours)');
    await expectAccessible(page);
    await press(page, 'Maëlis: Back to bed');
  });

  await test.step('a fight wakes those in it, and is over by the morning', async () => {
    await go(page, 'table');
    await press(page, 'Start a fight');
    await pick(page, /highest initiative/, 'Ogre', 'Ysolde');
    await press(page, 'Start a fight');
    await sheetsClosed(page);
    await go(page, 'table/time');
    await expect(sleeper('Ysolde')).toContainText('In the fight');
    await expect(sleeper('Aubin')).toContainText('Resting');
    await press(page, 'Rest until all recover (8 hours)');
    await expect(page.locator('.gm-clock')).toContainText(/Day.1, 0?9/);
    await expect(page.locator('.gm-turn')).toHaveCount(0);
    await go(page, 'table');
    await expect(front(page)).not.toContainText(/debt/i);
  });
});

test('a planned night holds all its watches, and survives a reload', async ({ page }) => {
  await start(page);
  await go(page, 'table/time');
  await press(page, 'A night’s rest…');
  await pick(page, 'Who keeps watch, in order', 'Ysolde', 'Maëlis', 'Aubin');
  await fill(page, { 'Hours for each watch': 3 });
  await expect(sheet(page)).toContainText('The night lasts until the last watch ends.');
  await page.reload();
  await press(page, 'A night’s rest…');
  await expect(sheet(page)).toContainText('You left these changes unsaved.');
  await press(page, 'Rest for 9 hours');
  await sheetsClosed(page);
  await press(page, 'A night’s rest…');
  await expect(sheet(page)).toContainText('Rest for 8 hours');
});

test('the turn passes on when whoever has it is unticked', async ({ page }) => {
  await start(page);
  await go(page, 'table');
  await press(page, 'Start a fight');
  await pick(page, /highest initiative/, 'Ysolde', 'Ogre');
  await page.keyboard.press('Escape');
  await press(page, 'Start a fight');
  await pick(page, /highest initiative/, 'Aubin');
  await press(page, 'Start a fight');
  await sheetsClosed(page);
  await press(page, 'Next turn');
  await expect(row(page, 'Ogre')).toHaveAttribute('aria-current', 'true');
  await press(page, 'Initiative order');
  await pick(page, /highest initiative/, 'Ogre');
  await expect(sheet(page).locator('option:checked')).toHaveText('Aubin');
  await sheet(page).locator('[type="submit"]').click();
  await expect(row(page, 'Aubin')).toHaveAttribute('aria-current', 'true');
});

test('a caster takes a watch from the casting screen, and the night stays one night', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await go(page, 'table/time');
  await press(page, 'Play the night hour by hour');
  await press(page, '+1 hour');
  await go(page, 'cast');
  await press(page, 'Ysolde: Keep watch');
  await expect(front(page)).toContainText('On watch: the night goes on.');
  await press(page, 'Ysolde: Back to bed');
  await go(page, 'table/time');
  await expect(front(page)).toContainText('Rest until all recover (7 hours)');
});
