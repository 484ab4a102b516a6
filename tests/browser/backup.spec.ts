import { readFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import { catalogue, commit, createCampaign, play } from '../../src/index.ts';
import { expectOutcome, openSpell, press, reserves } from './casting-helpers.ts';
import { expect, expectAccessible, go, start, test } from './helpers.ts';

const backUp = (page) => page.getByRole('button', { name: 'Save a backup' });

async function castFireball(page) {
  await openSpell(page, 'Fireball');
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast');
}

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('a newcomer is led to install first, and a campaign begun in Safari is carried across', async ({
    page,
    browser,
  }) => {
    await page.goto('./');
    await expect(page.getByText('Add to Home Screen')).toBeInViewport();
    await expectAccessible(page);
    await start(page);
    await castFireball(page);
    await expect(page.getByText('after 7 days without a visit')).toBeVisible();
    await page.getByText('Move to the installed app').click();
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent('download'), backUp(page).click()]);
    await expect(page.getByText('pick the backup')).toBeVisible();
    await page.getByText('Move to the installed app').click();
    await expect(backUp(page)).toHaveCount(0);

    // Another context has a store of its own, as the app on the home screen does.
    const homeScreen = await browser.newContext();
    await homeScreen.addInitScript(() => Object.assign(navigator, { standalone: true }));
    const app = await homeScreen.newPage();
    await app.goto('./');
    await expect(app.getByText('Already played in Safari?')).toBeVisible();
    await expect(app.getByText('Install the app first')).toHaveCount(0);
    await app.getByRole('button', { name: 'Open a campaign' }).click();
    const buffer = await readFile(await download.path());
    await app
      .locator('[type=file]')
      .setInputFiles({ name: download.suggestedFilename(), mimeType: 'text/plain', buffer });
    await expect(reserves(app)).toContainText('Lv 3 2/3');
    await expect(backUp(app)).toHaveCount(0);
    await homeScreen.close();
  });

  test('the offer returns later in the evening, while some steps are in no backup', async ({ page }) => {
    await page.clock.install();
    await start(page);
    await page.getByRole('button', { name: 'Later' }).click();
    await page.reload();
    await castFireball(page);
    await expect(backUp(page)).toHaveCount(0);
    await page.clock.fastForward('02:00:01');
    await backUp(page).click();
    await expect(backUp(page)).toHaveCount(0);
    await page.clock.fastForward('02:00:01');
    await expect(backUp(page)).toHaveCount(0);
    await castFireball(page);
    await expect(backUp(page)).toBeVisible();
  });
});

for (const persistent of [false, true]) {
  test(`elsewhere, an evening of play is ${persistent ? 'left in peace by a lasting' : 'offered a backup from an unsure'} store`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => Object.assign(navigator.storage, { persist: async () => answer }), persistent);
    await start(page);
    await expect(reserves(page)).toBeVisible();
    await expect(backUp(page)).toHaveCount(0);
    const journal = createCampaign({ rules: 'standard' }, catalogue, { name: 'Tuesday' });
    for (let step = 0; step < 60; step++) commit(journal, play({ do: 'wait', minutes: 1 }, catalogue));
    await go(page, 'campaigns');
    const buffer = Buffer.from(journal.text());
    await page.locator('[type=file]').setInputFiles({ name: 'tuesday.sortilege', mimeType: 'text/plain', buffer });
    await expect(page.getByText('“Tuesday” is open.').first()).toBeVisible();
    await expect(backUp(page)).toHaveCount(persistent ? 0 : 1);
    await go(page, 'more');
    await expect(backUp(page)).toBeVisible();
  });
}
