import type { Page } from '@playwright/test';
import { openSpell, press } from './casting-helpers.ts';
import { expect, start, test } from './helpers.ts';

/** Points, as Apple gives them for these phones. */
const PHONES = {
  upright: { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  sideways: { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  'large and sideways': { width: 932, height: 430, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
};

async function expectInside(page: Page, selector: string, { width, height, insets }: typeof PHONES.upright) {
  await expect(page.locator(selector).first()).toBeVisible();
  for (const element of await page.locator(selector).all()) {
    const box = await element.evaluate((one) => one.getBoundingClientRect().toJSON());
    expect(box.top, selector).toBeGreaterThanOrEqual(insets.top);
    expect(box.left, selector).toBeGreaterThanOrEqual(insets.left);
    expect(box.right, selector).toBeLessThanOrEqual(width - insets.right + 0.5);
    expect(box.bottom, selector).toBeLessThanOrEqual(height - insets.bottom + 0.5);
  }
}

for (const [name, phone] of Object.entries(PHONES))
  test(`the bars, sheets and toasts keep clear of the notch of a phone held ${name}`, async ({ page }) => {
    await page.setViewportSize({ width: phone.width, height: phone.height });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: phone.insets });
    await start(page);
    await expectInside(page, '.top-bar > *, .tabs a[aria-current], .situation-bar .chip', phone);
    await openSpell(page, 'Haste');
    await expectInside(page, '.sheet-head button, .sheet-foot button', phone);
    await press(page, 'Cast');
    await press(page, 'Undo');
    await expectInside(page, '.toast', phone);
  });

test('the top bar names the campaign', async ({ page }) => {
  await start(page);
  await page.getByRole('link', { name: 'More' }).click();
  const name = await page.locator('.campaign-name').innerText();
  await page.getByRole('link', { name: 'Campaigns' }).click();
  expect(name).not.toBe('');
  await expect(page.getByRole('main')).toContainText(name);
});
