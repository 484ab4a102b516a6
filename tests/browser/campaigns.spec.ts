import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fill, flip, front, importFile, pick, press, row, sheetsClosed, sortilege, startFrom } from './gm-helpers.ts';
import { expect, expectAccessible, go, sheet, start, test } from './helpers.ts';

const card = (page: Page, name: string) =>
  page.locator('main .panel', { has: page.getByRole('heading', { name, exact: true }) });

async function exported(page: Page, name: string) {
  await go(page, 'campaigns');
  const download = page.waitForEvent('download');
  await card(page, name).getByRole('button', { name: 'Export' }).click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  return path;
}

test('a campaign goes to the command line and back, and is never replaced silently', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await go(page, 'table/time');
  await press(page, '+1 minute');
  await expect(page.locator('.gm-clock')).toContainText('01');
  const file = await exported(page, 'Sample party');
  expect(JSON.parse(sortilege('status', 'ysolde', '--campaign', file))).toMatchObject({ clock: 10, fatigue: 0 });

  await importFile(page, file);
  await expect(sheet(page)).toContainText('exactly what this device has');
  await page.keyboard.press('Escape');

  sortilege('cast', 'fireball', '--who', 'ysolde', '--take10', '--campaign', file);
  await importFile(page, file);
  await expect(sheet(page)).toContainText('and later steps too');
  await expectAccessible(page);
  await press(page, 'Add the later steps');
  await go(page, 'table');
  await expect(row(page, 'Ysolde')).toContainText(/Fatigue\s0\.5/);

  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(row(page, 'Ysolde')).toContainText(/Fatigue 0$/);
  sortilege('wait', '--days', '2', '--campaign', file);
  await go(page, 'campaigns');
  await importFile(page, file);
  await expect(sheet(page)).toContainText('gone their own way');
  await press(page, 'Keep both');
  await expect(card(page, 'Sample party (copy)')).toContainText(/In play.*Day.3/);
  await expect(card(page, 'Sample party')).toContainText(/Day.1/);
});

test('campaigns are created, renamed, switched and deleted', async ({ page }) => {
  await start(page);
  await go(page, 'campaigns');
  await press(page, 'New campaign');
  await fill(page, { Name: 'Second' });
  await pick(page, 'Rule set', 'Slotless');
  await expectAccessible(page);
  await press(page, 'Create');
  await expect(card(page, 'Second')).toContainText(/In play.*Slotless/);
  await sheetsClosed(page);
  await press(page, 'Rename: Second');
  await fill(page, { Name: '<b>Zoé</b>' });
  await press(page, 'Rename');
  await expect(card(page, '<b>Zoé</b>')).toBeVisible();
  await sheetsClosed(page);
  await expectAccessible(page);

  await card(page, 'Sample party').getByRole('button', { name: 'Open' }).click();
  await expect(page.locator('.caster-button')).toHaveText('Ysolde');
  await press(page, 'Delete: Sample party');
  await expect(sheet(page).getByRole('button', { name: 'Delete for good' })).toBeDisabled();
  await expectAccessible(page);
  await flip(page, 'I no longer need it here');
  await press(page, 'Delete for good');
  await expect(card(page, '<b>Zoé</b>')).toContainText('In play');
  await page.reload();
  await expect(page.locator('main .panel')).toHaveCount(1);
});

test('a damaged, newer or foreign file is refused with its cause, and what can be read is offered', async ({
  page,
}) => {
  await start(page);
  const text = readFileSync(await exported(page, 'Sample party'), 'utf8');
  const importText = async (contents: string) => {
    const path = test.info().outputPath('other.sortilege');
    writeFileSync(path, contents);
    await importFile(page, path);
  };

  await importText('Dear diary');
  await expect(sheet(page)).toContainText('not a Sortilège campaign');
  await expect(sheet(page).getByRole('button', { name: 'Save what can be read' })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await importText(text.replace('"format":2', '"format":99'));
  await expect(sheet(page)).toContainText('newer Sortilège');
  await page.keyboard.press('Escape');
  await importText(text.replace('"Ogre"', '"Ogress"'));
  await expect(sheet(page)).toContainText('damaged at line');
  await expect(page.locator('main .panel')).toHaveCount(1);
  await expectAccessible(page);
  await expect(sheet(page).getByRole('button', { name: 'Save the later entries too' })).toBeVisible();
  await press(page, 'Save what can be read');
  await expect(card(page, 'Sample party (salvaged)').getByText('Ysolde, Aubin, Maëlis', { exact: true })).toBeVisible();
  await expect(card(page, 'Sample party')).toContainText('Ogre');
});

test('a campaign of 10,000 steps opens from the welcome screen, and its journal shows only what is near', async ({
  page,
}) => {
  const steps = [...Array(10_000).fill({ do: 'wait', rounds: 1 }), { do: 'wait', hours: 3 }];
  await startFrom(page, { rules: 'standard', creatures: [{ id: 'tam', name: 'Tam' }], steps });
  await go(page, 'journal');
  await expect(page.locator('.entry').first()).toContainText('3 hours');
  await page.getByLabel('About').selectOption({ label: 'Tam' });
  await expect(page.locator('.entry')).toHaveText(/Tam joins/);
  await page.getByLabel('About').selectOption({ label: 'Everyone' });
  await press(page, 'Earlier steps');
  await expect(front(page).locator('[aria-setsize="400"]').first()).toBeAttached();
  expect(await page.locator('.entry').count()).toBeLessThan(100);
});

test('a line damaged in the store is warned of on export, and the game before it is saved', async ({ page }) => {
  const steps = [1, 2, 4].map((days) => ({ do: 'wait', days }));
  await startFrom(page, { title: 'Tuesdays', rules: 'standard', creatures: [{ id: 'tam', name: 'Tam' }], steps });
  await page.evaluate(async () => {
    const opening = indexedDB.open('sortilege');
    await new Promise((opened) => opening.addEventListener('success', opened));
    const writing = opening.result.transaction('lines', 'readwrite');
    const reading = writing.objectStore('lines').openCursor(null, 'prev');
    reading.onsuccess = () => reading.result?.update(reading.result.value.replace('"days":4', '"days":5'));
    await new Promise((written) => writing.addEventListener('complete', written));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('damaged at line 6');
  await press(page, 'Export');
  await expect(page.getByText('The file was exported, but')).toBeVisible();
  await press(page, 'Save what can be read');
  await expect(sheet(page)).toContainText('4 of its entries can be read, and 1 would be left out');
  await press(page, 'Save what can be read');
  await go(page, 'campaigns');
  await expect(card(page, 'Tuesdays (salvaged)')).toContainText(/In play.*Day.4/);
});

test('a renamed campaign joins a copy that played on, whose other branch can be kept too', async ({ page }) => {
  await start(page);
  const file = await exported(page, 'Sample party');
  const other = `${file}2`;
  writeFileSync(other, readFileSync(file));
  sortilege('wait', '--days', '1', '--campaign', file);
  sortilege('wait', '--days', '6', '--campaign', other);
  writeFileSync(file, `\ufeff${readFileSync(file)}${readFileSync(other)}`, 'utf16le');
  await press(page, 'Rename: Sample party');
  await fill(page, { Name: 'Winter' });
  await press(page, 'Rename');
  await sheetsClosed(page);
  await importFile(page, file);
  await expect(sheet(page)).toContainText('another branch');
  await press(page, 'Join them');
  await expect(card(page, 'Winter')).toContainText(/Day.2/);
  await go(page, 'journal');
  await expect(page.locator('.entry').nth(1)).toContainText('renamed “Winter”');
  await go(page, 'campaigns');
  await importFile(page, file);
  await press(page, 'Keep the other branch as a copy (1 entry)');
  await expect(card(page, 'Sample party (other branch)')).toContainText(/Day.7/);
});

test('an undo takes back the step that is shown, never one that another tab has just played', async ({
  page,
  context,
}) => {
  // A sleeping tab misses the others' messages.
  await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await context.addInitScript(() => addEventListener('visibilitychange', (event) => event.stopPropagation(), true));
  await start(page);
  await go(page, 'table/time');
  await press(page, '+1 minute');
  await expect(page.locator('.gm-clock')).toContainText('01');
  const other = await context.newPage();
  await other.goto('./#/table/time');
  await press(other, '+1 minute');
  await expect(other.locator('.gm-clock')).toContainText('02');
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(sheet(page).locator('.notice.warning')).toBeVisible();
  await expect(page.locator('.gm-clock')).toContainText('02');
});

test.describe('in a Safari tab', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15' });

  test('an export counts as a backup', async ({ page }) => {
    await start(page);
    await expect(page.locator('.backup-reminder')).toBeVisible();
    await exported(page, 'Sample party');
    await expect(page.locator('.backup-reminder')).toHaveCount(0);
  });
});
