import type { Page } from '@playwright/test';
import { line, openSpell, reserves } from './casting-helpers.ts';
import { fill, flip, front, pick, press, sheetsClosed } from './gm-helpers.ts';
import { expect, go, roll, sheet, start, test } from './helpers.ts';

async function startFight(page: Page) {
  await go(page, 'table');
  await press(page, 'Commencer un combat');
  await pick(page, /initiative/, 'Ysolde', 'Ogre');
  await press(page, 'Commencer un combat');
  await sheetsClosed(page);
}

async function castFireball(page: Page, faces: number[], outcome: string, detail: RegExp) {
  await go(page, 'cast');
  await openSpell(page, 'Boule de feu');
  await press(page, 'Lancer');
  await roll(page, ...faces);
  await expect(page.locator('.outcome-word')).toHaveText(outcome);
  await expect(sheet(page)).toContainText(detail);
  await press(page, 'Terminé');
  await sheetsClosed(page);
}

// Ysolde casts her school's level 3 spells at +11 against DC 15, for half a point of fatigue.
test('a French evening: two fights, a short night and a stolen spellbook', async ({ page }) => {
  await start(page, { rules: 'slotless', dice: 'real', lang: 'fr' });
  await startFight(page);
  await castFireball(page, [4, 20], 'Sort lancé', /22 points de dégâts/);
  await castFireball(page, [3], 'Échec simple', /3 \+ 11 = 14/);
  await expect(reserves(page)).toContainText('Fatigue 0,5');

  await go(page, 'table/guides/book');
  await flip(page, 'grimoire');
  await go(page, 'table/time');
  await press(page, 'Passer une nuit…');
  await fill(page, { 'Heures de repos': 5 });
  await front(page)
    .getByRole('button', { name: /5\sheures/ })
    .click();
  await sheetsClosed(page);

  // Three hours short, and still within the four days' grace.
  await startFight(page);
  await go(page, 'cast');
  await expect(line(page, 'Boule de feu')).toContainText(/70\s%/);
  await expect(page.getByRole('main')).toContainText(/grimoire/i);
  await castFireball(page, [2], 'Échec éprouvant', /2 \+ 8 = 10/);
  await expect(reserves(page)).toContainText('Fatigue 0,5');
});
