import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { site } from '../../playwright.config.ts';
import { expectOutcome, openSpell, press, reserves, unfold } from './casting-helpers.ts';
import { expect, go, sheet, start, test } from './helpers.ts';

test.use({ serviceWorkers: 'allow' });

async function stored(page: Page) {
  await go(page, 'more');
  await expect(page.getByText('works with no network')).toBeVisible({ timeout: 30_000 });
  await go(page, 'cast');
}

test('after one visit under a sub-path, everything works offline', async ({ page, context }) => {
  await start(page, { rules: 'slotless' });
  await stored(page);
  const { startUrl, icons } = await page.evaluate(async () => {
    const { href } = document.querySelector('link[rel=manifest]') as HTMLLinkElement;
    const manifest = await (await fetch(href)).json();
    const types = manifest.icons.map(async ({ src }) => (await fetch(new URL(src, href))).headers.get('content-type'));
    return { startUrl: new URL(manifest.start_url, href).pathname, icons: await Promise.all(types) };
  });
  expect(startUrl).toBe('/games/sortilege/');
  expect(new Set(icons)).toEqual(new Set(['image/png']));

  await context.setOffline(true);
  await page.reload();
  await openSpell(page, 'Haste');
  await unfold(page, 'Advice');
  await press(page, /taking 10/);
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast');
  await page.reload();
  await expect(reserves(page)).toContainText('Fatigue 1 ');
});

test('a new version waits until it is asked for', async ({ page }) => {
  await start(page);
  await stored(page);
  await openSpell(page, 'Fireball');
  const worker = join(site, 'sw.js');
  const script = await readFile(worker, 'utf8');
  try {
    await writeFile(worker, `${script}\n// A new version`);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    await expect(sheet(page)).toContainText('Fireball');
    await press(page, 'Cast');
    await expectOutcome(page, 'Cast');
    await go(page, 'more');
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update now' }).click()]);
    await go(page, 'cast');
    await expect(reserves(page)).toContainText('Lv 3 2/3');
  } finally {
    await writeFile(worker, script);
  }
});

test('it plays over plain HTTP, where a page is not a secure context', async ({ context }) => {
  const page = await context.newPage();
  const plain = 'http://table.test/';
  // The made-up host is answered from the built files: no request leaves the browser.
  await context.route('**/*', (route) =>
    route.fulfill({ path: join(site, new URL(route.request().url()).pathname.replace(/\/$/, '/index.html')) }),
  );
  await page.goto(plain);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole('button', { name: 'Try with a sample party' }).click();
  await openSpell(page, 'Fireball');
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast');
  await page.reload();
  await expect(reserves(page)).toContainText('Lv 3 2/3');
});
