import { readFile } from 'node:fs/promises';
import { catalogue, createCampaign, loadCampaign } from '../../src/index.ts';
import { expectOutcome, line, openSpell, press, reserves, unfold } from './casting-helpers.ts';
import { chooseCaster, DESKTOP, expect, expectAccessible, go, sheet, start, test } from './helpers.ts';

test('two tabs follow each other, and neither overwrites the other', async ({ page, context }) => {
  await start(page);
  const other = await context.newPage();
  await other.goto('./');
  await openSpell(other, 'Haste');
  await openSpell(page, 'Fireball');
  await Promise.all([press(page, 'Cast'), press(other, 'Cast')]);
  for (const tab of [page, other]) {
    await expectOutcome(tab, 'Cast');
    await expect(reserves(tab)).toContainText('Lv 3 1/3');
  }
});

test('a reload keeps each tab on its campaign and caster, and a new tab takes the last used', async ({
  page,
  context,
}) => {
  const caster = (tab) => tab.locator('.caster-button');
  const openTab = async () => {
    const tab = await context.newPage();
    await tab.goto('./');
    return tab;
  };
  await start(page);
  const other = await openTab();
  await chooseCaster(other, 'Aubin');
  await page.reload();
  await expect(caster(page)).toContainText('Ysolde');
  await expect(caster(await openTab())).toContainText('Aubin');

  const creatures = [{ id: 'zoe', name: 'Zoé', abilities: { int: 18 }, classes: [{ class: 'wizard', level: 5 }] }];
  const buffer = Buffer.from(createCampaign({ rules: 'slotless', creatures }, catalogue, { name: 'Tuesday' }).text());
  await go(page, 'campaigns');
  await page.locator('[type=file]').setInputFiles({ name: 'tuesday.sortilege', mimeType: 'text/plain', buffer });
  await expect(caster(page)).toContainText('Zoé');
  await expect(caster(await openTab())).toContainText('Zoé');
  await other.reload();
  await expect(caster(other)).toContainText('Aubin');
  await page.reload();
  await expect(caster(page)).toContainText('Zoé');
  await other.getByRole('link', { name: 'Journal' }).click();
  await expect(caster(await openTab())).toContainText('Aubin');
});

test('Back closes one sheet at a time, and then leaves the screen', async ({ page }) => {
  await start(page);
  await page.getByRole('link', { name: 'More' }).click();
  await page.getByRole('link', { name: 'Cast', exact: true }).click();
  await openSpell(page, 'Fireball');
  await press(page, 'Close');
  await openSpell(page, 'Web');
  await unfold(page, 'Spell card and notes');
  await press(page, 'My notes and dice');
  await expect.poll(() => page.evaluate(() => history.state?.sheets)).toBe(2);
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(left);
  }
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('a spell is found, cast and undone from the keyboard alone', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await start(page);
  await page.keyboard.press('/');
  await page.keyboard.type('haste');
  await page.keyboard.press('Enter');
  await expect(sheet(page).getByRole('button', { name: 'Cast', exact: true })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(sheet(page).getByRole('button', { name: 'Done' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await expect(reserves(page)).toContainText('Lv 3 2/3');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Control+z');
  await expect(reserves(page)).toContainText('Lv 3 3/3');
});

test('a full store is said plainly, plays nothing, and offers the campaign as a file', async ({ page }) => {
  await start(page);
  await openSpell(page, 'Fireball');
  await page.evaluate(() => {
    const full = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    Object.assign(IDBObjectStore.prototype, { put: full, add: full });
  });
  await press(page, 'Cast');
  await expect(sheet(page)).toContainText('This step was not saved');
  await expect(sheet(page)).toContainText('full');
  await expect(reserves(page)).toContainText('Lv 3 3/3');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export the campaign')]);
  expect(loadCampaign(await readFile(await download.path(), 'utf8')).state.creatures).toHaveLength(5);
});

test('a name such as <b>Zoé</b> stays text', async ({ page }) => {
  const name = '<b>Zoé</b>';
  const creatures = [{ id: 'zoe', name, abilities: { int: 18 }, classes: [{ class: 'wizard', level: 5 }] }];
  const buffer = Buffer.from(createCampaign({ rules: 'slotless', creatures }, catalogue, { name }).text());
  await page.goto('./');
  await page.getByRole('button', { name: 'Open a campaign' }).click();
  await page.locator('[type=file]').setInputFiles({ name: 'zoe.sortilege', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('banner')).toContainText(name);
  await openSpell(page, 'Mage Armor');
  await expect(sheet(page).getByRole('button', { name, pressed: true })).toBeVisible();
  await press(page, 'Cast');
  await expect(page.locator('.outcome')).toBeVisible();
  await expect(sheet(page)).toContainText(name);
  await expect(page.locator('b', { hasText: 'Zoé' })).toHaveCount(0);
});

test('any spell can be looked up, and the credits are on the page', async ({ page }) => {
  await start(page);
  await page.getByRole('searchbox').fill('meteor swarm');
  await page.getByRole('link', { name: 'Look in all spells' }).click();
  await line(page, 'Meteor Swarm').click();
  await expect(sheet(page)).toContainText('Nuée de météores');
  await press(page, 'Close');
  await go(page, 'more');
  await page.getByRole('button', { name: 'Credits and licences' }).click();
  await unfold(page, 'Open Game License');
  for (const credit of [
    'Yshorus',
    'pathfinder-fr.org',
    'Community Use Policy',
    'Black Book Editions',
    'COPYRIGHT NOTICE',
  ])
    await expect(sheet(page)).toContainText(credit, { ignoreCase: true });
  const link = await page.getByRole('link', { name: 'Licences of the libraries' }).getAttribute('href');
  const libraries = await (await page.request.get(link)).text();
  for (const name of ['react-dom', 'valibot', 'core-js', '@observablehq/plot', 'idb', '@fontsource/alegreya'])
    expect(libraries).toContain(`## ${name} - `);
  for (const file of ['workbox.txt', 'OGL.txt', 'LICENSE.txt'])
    expect(await (await page.request.get(`licences/${file}`)).text()).toMatch(/copyright/i);
});

for (const [lang, theme, rules, size] of [
  ['en', 'light', 'standard', { width: 360, height: 740 }],
  ['fr', 'dark', 'slotless', DESKTOP],
] as const) {
  test(`axe finds nothing: ${lang}, ${theme}, ${size.width} px`, async ({ page }) => {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: theme });
    await page.goto('./');
    await expect(page.getByRole('radio').first()).toBeVisible();
    await expectAccessible(page);
    await start(page, { lang, rules, dice: 'real' });
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    await page.locator('.spell-row').first().waitFor();
    await expectAccessible(page);

    await page.locator('.spell-row').first().click();
    await press(page, 'Ogre');
    for (const summary of await sheet(page).locator('summary').all()) await summary.click();
    await expectAccessible(page);
    await sheet(page).locator('.sheet-foot .primary').click();
    await page.locator('.faces').waitFor();
    await expectAccessible(page);
    await sheet(page).locator('.sheet-foot button').last().click();
    await page.locator('.outcome').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    for (const [route, shown] of [
      ['spells', '.spell-filters'],
      ['more', '.segments'],
    ]) {
      await go(page, route);
      await page.locator(shown).first().waitFor();
      await expectAccessible(page);
    }
  });
}

test('a list of thousands of spells renders only a few, and reaches its end', async ({ page }) => {
  await start(page);
  await go(page, 'spells');
  await page.locator('.spell-filters').waitFor();
  const size = await page.getByRole('listitem').first().getAttribute('aria-setsize');
  expect(Number(size)).toBeGreaterThan(3000);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(page.locator(`[aria-posinset="${size}"]`)).toBeAttached();
  expect(await page.getByRole('listitem').count()).toBeLessThan(60);
});
