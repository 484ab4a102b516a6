import { deflateSync } from 'node:zlib';
import { openSpell } from './casting-helpers.ts';
import { button, figure, number, PRIEST, panel } from './character-helpers.ts';
import { chooseCaster, expect, expectAccessible, go, sheet, start, test } from './helpers.ts';

const WIZARD = `Zoé CR 2
XP 600
Human wizard 3
N Medium humanoid (human)
DEFENSE
Fort +2, Ref +2, Will +4
OFFENSE
Wizard Spells Prepared (CL 3rd; concentration +8)
2nd—scorching ray, web (DC 15)
1st—magic missile (2), zorblat's tickle
0 (at will)—detect magic, light
STATISTICS
Str 8, Dex 12, Con 12, Int 16, Wis 12, Cha 10
`;
const textFile = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a pasted block and files are previewed, then join in one step', async ({ page }) => {
  await start(page);
  await go(page, 'character/import');
  await page.getByLabel('Paste a stat block or a link').fill(WIZARD);
  const zoe = panel(page, 'Zoé');
  await expect(zoe).toContainText('zorblat');
  await page
    .getByLabel('Choose files')
    .setInputFiles([textFile('ash.txt', PRIEST), textFile('list.txt', 'Eggs, milk')]);
  await expect(page.getByRole('alert')).toContainText('list.txt');
  await panel(page, 'Brother Ash').getByLabel('Enemy').check();
  await zoe.getByText('What was read').click();
  // Level 3 and Intelligence 16 give +6, where the block prints +8.
  await expect(figure(page, 'Concentration')).toContainText(/\+8.*printed.*\+2/);
  await expect(zoe).toContainText('Magic Missile ×2');
  await expectAccessible(page);
  await button(page, 'Add 2 characters').click();

  await expect(page.getByRole('heading', { name: 'Wizard 3' })).toBeVisible();
  await chooseCaster(page, 'Brother Ash');
  await expect(panel(page, 'Brother Ash')).toContainText('Enemy');
  await button(page.getByRole('banner'), 'Undo').click();
  await expect(page.locator('.caster-button')).toHaveText('Ysolde');
});

test('a dropped file is read', async ({ page }) => {
  await start(page);
  await go(page, 'character/import');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'ash.txt'));
    return transfer;
  }, PRIEST);
  await page.getByRole('heading', { name: 'Import characters' }).dispatchEvent('drop', { dataTransfer });
  await expect(panel(page, 'Brother Ash')).toContainText('Cleric 2');
});

test('a link takes a character to a new phone, with her own spell, slots and charges', async ({ page, browser }) => {
  await start(page);
  await go(page, 'character/spells');
  await button(page, 'Create a spell').click();
  await sheet(page).getByLabel('Name').fill('Ember Kiss');
  await button(sheet(page), 'Save').click();
  await expect(panel(page, 'Level 1')).toContainText('Ember Kiss');
  await go(page, 'character/correct');
  await page.getByText('Level 3', { exact: true }).click();
  await page.getByRole('group', { name: 'Haste' }).getByLabel('Spent').check();
  await number(page, 'Scroll (Fly)').fill('0');
  await button(page, 'Apply').click();
  await expect(page.getByText('correction made').first()).toBeVisible();
  await go(page, 'character');
  await button(page, 'Share').click();
  await expect(sheet(page).getByLabel('Link')).toHaveValue(/#\/character\/receive\/[\w-]+$/);
  await expectAccessible(page);
  const link = await sheet(page).getByLabel('Link').inputValue();

  const phone = await browser.newContext();
  const other = await phone.newPage();
  await other.goto(link);
  await other.getByRole('button', { name: /own character/ }).click();
  await expect(panel(other, 'Ysolde')).toContainText('Ember Kiss');
  await expectAccessible(other);
  await button(other, 'Add 1 character').click();
  await other.getByRole('link', { name: 'Prepare' }).click();
  await expect(panel(other, 'Level 3').getByRole('listitem')).toHaveText([/Dispel Magic/, /Haste.*spent/, /Fireball/]);
  await other.getByRole('link', { name: 'Items' }).click();
  await expect(other.getByRole('listitem').filter({ hasText: 'Scroll (Fly)' })).toContainText('0/1');
  await phone.close();
});

test('a file of a character who is already here replaces her only on request', async ({ page }) => {
  await start(page);
  await go(page, 'character');
  await button(page, 'Share').click();
  const downloading = page.waitForEvent('download');
  await button(sheet(page), 'Save as a file').click();
  const file = await (await downloading).path();
  await page.keyboard.press('Escape');
  await button(page, 'Level up: Wizard').click();
  await expect(page.getByRole('heading', { name: 'Wizard 6' })).toBeVisible();

  await button(page, 'Import').click();
  await page.getByLabel('Choose files').setInputFiles(file);
  await expect(page.getByText('Ysolde is already in this campaign')).toBeVisible();
  await button(page, 'Add 1 character').click();
  await expect(page.locator('.caster-button')).toHaveText('Ysolde 2');
  await chooseCaster(page, 'Wizard 6');

  await button(page, 'Import').click();
  await page.getByLabel('Choose files').setInputFiles(file);
  await page.getByLabel('Replace').check();
  await button(page, 'Replace').click();
  await expect(page.getByRole('heading', { name: 'Wizard 5' })).toBeVisible();
  await expect(page.locator('.caster-button')).toHaveText('Ysolde');
});

test('a link that is cut, too large or too new says so, and a name in one stays text', async ({ page }) => {
  await start(page);
  const link = (data: object) =>
    deflateSync(JSON.stringify({ format: 'sortilege-character', version: 1, ...data })).toString('base64url');
  const creature = { id: 'zoe', classes: [{ class: 'wizard', level: 1 }] };
  const faults = [
    [link({ creature }).slice(0, -8), 'incomplete or damaged'],
    [link({ creature, padding: ' '.repeat(2 ** 21) }), 'at most 1 MB'],
    [link({ creature, version: 2 }), 'newer version'],
    [link({ creature: { ...creature, feats: ['no-such-feat'] } }), 'no-such-feat'],
  ];
  for (const [data, message] of faults) {
    await go(page, `character/receive/${data}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await go(page, `character/receive/${link({ creature: { ...creature, name: '<b>Zoé</b>' } })}`);
  await expect(page.getByRole('heading', { name: '<b>Zoé</b>' })).toBeVisible();
});

test('a shared character keeps yesterday’s list, and her bonded object’s spent use', async ({ page }) => {
  await start(page);
  await openSpell(page, 'Haste');
  await button(sheet(page), 'Cast').click();
  await button(sheet(page), 'Done').click();
  await go(page, 'table/time');
  await button(page, '+1 day').click();
  await expect(page.locator('.clock-button')).toContainText('2');
  await go(page, 'character/correct');
  await page.getByRole('switch', { name: 'Bonded object' }).uncheck();
  await button(page, 'Apply').click();
  await expect(page.locator('.toast')).toContainText('correction made');
  await go(page, 'character');
  await button(page, 'Share').click();
  await expect(sheet(page).getByLabel('Link')).toHaveValue(/receive/);
  const link = await sheet(page).getByLabel('Link').inputValue();
  await page.keyboard.press('Escape');
  await go(page, link.split('#/')[1]);
  await button(page, 'Add 1 character').click();

  await expect(page.locator('.caster-button')).toHaveText('Ysolde 2');
  await go(page, 'character/prepare');
  await expect(page.locator('.character-yesterday')).toContainText('Haste');
  await go(page, 'character/correct');
  await expect(page.getByRole('switch', { name: 'Bonded object' })).not.toBeChecked();
});
