import { expectChance, expectOutcome, line, openSpell, press, reserves, unfold } from './casting-helpers.ts';
import { chooseCaster, expect, roll, sheet, start, test } from './helpers.ts';

// Ysolde is a level 5 evoker with Intelligence 18, Spell Focus and Combat Casting: concentration +9, fireball DC 18.

test('a newcomer casts in two taps, and the slot stays spent after a reload', async ({ page }) => {
  await start(page);
  await expect(reserves(page)).toContainText('Lv 3 3/3');
  await line(page, 'Fireball').tap();
  await sheet(page).getByRole('button', { name: 'Cast', exact: true }).tap();
  await expect(sheet(page).locator('[data-announcer]')).toContainText('Cast: Fireball (Ysolde)');
  await unfold(page, 'Every term');
  await expectOutcome(page, 'Cast', '18, Reflex half', '600 ft', 'Spell Focus');
  await page.reload();
  await expect(reserves(page)).toContainText('Lv 3 2/3');
  await expect(line(page, 'Fireball')).toContainText('Spent');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(reserves(page)).toContainText('Lv 3 3/3');
});

test('a wizard’s fight, with real dice', async ({ page }) => {
  await start(page, { dice: 'real' });

  await test.step('a buff goes on its caster', async () => {
    await openSpell(page, 'Mage Armor');
    await press(page, 'Cast');
    await expectOutcome(page, 'Cast', '5 hours');
    await expect(page.getByRole('button', { name: 'Effects 1' })).toBeVisible();
  });

  await test.step('each target saves, and the dice are asked in turn', async () => {
    await openSpell(page, 'Fireball');
    await press(page, 'Ogre');
    await press(page, 'Goblin');
    await press(page, 'Cast');
    await expect(sheet(page)).toContainText('18 or more');
    await roll(page, 21);
    await expect(sheet(page).getByRole('alert')).toHaveText('Enter a whole number from 1 to 20.');
    await press(page, '2');
    await press(page, 'Previous die');
    await press(page, '18');
    await roll(page, 15, 20);
    // 20, and 2 from Intense Spells.
    await expectOutcome(page, 'Cast', /Ogre.*11 fire damage/, /Goblin.*22 fire damage/);
  });

  await test.step('a cast that provokes asks for the damage', async () => {
    await page.getByRole('button', { name: 'Threatened' }).click();
    await openSpell(page, 'Haste');
    await press(page, 'Cast');
    // DC 21 at +13, and then DC 20 at +9.
    await expect(sheet(page).getByRole('button', { name: 'Cast defensively instead · 65%' })).toBeVisible();
    await sheet(page).getByRole('spinbutton').fill('7');
    await press(page, 'Cast · 50%');
    await roll(page, 10);
    await expectOutcome(page, 'Disrupted', 'DC 20');
    await expect(reserves(page)).toContainText('Lv 3 1/3');
  });

  await test.step('a missed touch is held, then delivered', async () => {
    await openSpell(page, 'Shocking Grasp');
    await sheet(page).getByRole('switch', { name: 'Cast defensively' }).check();
    await expectChance(page, '85%');
    await press(page, 'Ogre');
    await sheet(page).getByRole('radio', { name: 'Miss' }).check();
    await press(page, 'Cast');
    await roll(page, 4);
    await expectOutcome(page, 'Cast', 'missed');
    await page.getByRole('button', { name: 'Touch', exact: true }).click();
    await press(page, 'Touch');
    // The attack, at +1 against touch AC 8, and then the damage.
    await roll(page, 7, 15);
    await expectOutcome(page, 'Cast', '17 electricity damage');
  });

  await test.step('a pearl gives a spell back', async () => {
    await expect(reserves(page)).toContainText('Lv 1 3/5');
    await page.getByRole('button', { name: 'Items' }).click();
    await press(page, /^Regain/);
    await press(page, /^Shocking Grasp/);
    await expect(reserves(page)).toContainText('Lv 1 4/5');
  });
});

test('a situation stays on until it is cleared', async ({ page }) => {
  await start(page);
  await page.getByRole('button', { name: 'Situation' }).click();
  await press(page, 'Entangled');
  await press(page, 'Apply');
  // DC 15 + the spell's level, at +9.
  await expect(line(page, 'Fireball')).toContainText('60%');
  await expect(line(page, 'Mage Armor')).toContainText('70%');
  await page.getByRole('button', { name: 'Clear: Entangled' }).click();
  await expect(line(page, 'Fireball')).toContainText('100%');
});

test('a cleric trades a spell for a cure, and uses a wand three times', async ({ page }) => {
  await start(page, { dice: 'real' });
  await chooseCaster(page, 'Aubin');
  await openSpell(page, 'Cure Serious Wounds');
  await sheet(page).getByLabel('In place of').selectOption({ label: 'Prayer (level 3)' });
  await press(page, 'Cast');
  await roll(page, 12);
  await expectOutcome(page, 'Cast', '17', 'Prayer');

  await page.getByRole('searchbox').fill('cure light');
  await page.getByRole('button', { name: /Wand · 50 left/ }).click();
  await sheet(page).getByRole('spinbutton', { name: 'Repeat' }).fill('3');
  await press(page, 'Cast 3 times');
  await roll(page, 8, 1, 4);
  await expect(page.locator('.outcome-total')).toContainText('16');
  await press(page, 'Done');
  await expect(page.getByRole('button', { name: /Wand · 47 left/ })).toBeVisible();
});

test('a sorcerer adds metamagic, and is told why a spell cannot be cast', async ({ page }) => {
  await start(page);
  await chooseCaster(page, 'Maëlis');
  await openSpell(page, 'Magic Missile');
  await unfold(page, 'Metamagic');
  await press(page, /^Silent Spell/);
  await press(page, /^Still Spell/);
  await expect(sheet(page).getByRole('button', { name: 'Cast', exact: true })).toBeDisabled();
  await expect(page.locator('.cast-odds')).toContainText('level 3');
  await press(page, /^Still Spell/);
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast', 'full-round');
  await expect(reserves(page)).toContainText('Lv 2 4/5');
});

test('a casting under way is disturbed, then completed', async ({ page }) => {
  await start(page, { dice: 'real' });
  await openSpell(page, 'Web');
  await unfold(page, 'More options');
  await sheet(page).getByRole('switch', { name: 'Only begin' }).check();
  await press(page, 'Begin casting');
  await press(page, 'Done');
  await page.getByRole('button', { name: 'Disturb' }).click();
  await press(page, 'Injury');
  await press(page, 'Make the check');
  // DC 10 + 5 damage + level 2, at +9.
  await expect(sheet(page)).toContainText('8 or more');
  await roll(page, 8);
  await press(page, 'Done');
  await page.getByRole('button', { name: 'Complete' }).click();
  await expectOutcome(page, 'Cast');
});
