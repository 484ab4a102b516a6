import { DESKTOP, expect, go, start, test } from './helpers.ts';

const ROUTES = ['cast', 'character', 'character/prepare', 'character/edit', 'table', 'table/time', 'journal', 'more'];

for (const [device, viewport] of Object.entries({ phone: { width: 360, height: 740 }, desktop: DESKTOP }))
  test(`on a ${device}, the last button of a page can be scrolled clear of the tallest toast`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await start(page);
    await go(page, 'table/time');
    await page.locator('.gm-waits button').first().click();
    await page.addStyleTag({ content: '.toast > .grow { height: 100dvh }' });
    for (const [index, route] of ROUTES.entries()) {
      await go(page, route);
      const last = page.locator('main :is(button, a.button):visible').last();
      const isCovered = (button: Element) => {
        scrollTo(0, document.body.scrollHeight);
        const own = button.getBoundingClientRect();
        const toast = (document.querySelector('.toast') as Element).getBoundingClientRect();
        return own.bottom > toast.top && own.right > toast.left && own.left < toast.right;
      };
      await page
        .locator('.top-bar')
        .getByRole('button', { name: index % 2 ? 'Redo' : 'Undo' })
        .click();
      await expect(page.locator('.toast')).toContainText(index % 2 ? 'Redone' : 'Undone');
      await expect
        .configure({ soft: true })
        .poll(() => last.evaluate(isCovered), { message: route, timeout: 1500 })
        .toBe(false);
    }
  });
