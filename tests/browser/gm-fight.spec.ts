import type { Page } from '@playwright/test';
import { expectResult, fill, flip, front, pick, pickSpell, press, row, sheetsClosed, startFrom } from './gm-helpers.ts';
import { expect, expectAccessible, go, roll, sheet, start, test } from './helpers.ts';

const creatures = [
  {
    id: 'mira',
    name: 'Mira',
    hp: 40,
    abilities: { int: 18, wis: 18 },
    classes: [
      { class: 'wizard', level: 7, castsUnprepared: true },
      { class: 'cleric', level: 9, castsUnprepared: true },
    ],
  },
  { id: 'orc', name: 'Orc', side: 'enemy', hp: 20, hitDice: 3, abilities: { con: 12 } },
  {
    id: 'wolf',
    name: 'Werewolf',
    side: 'enemy',
    hp: 30,
    ac: { total: 22, touch: 12 },
    resist: { fire: 5 },
    damageReduction: [{ amount: 10, bypass: 'silver' }],
  },
  { id: 'rat', name: 'Rat', side: 'enemy' },
];
const cast = (spell: string, more = {}) => ({ do: 'cast', who: 'mira', as: 'wizard', spell, ...more });

async function open(page: Page, steps: object[] = [], settings = {}) {
  await page.addInitScript((first) => {
    if (!localStorage.getItem('sortilege.settings')) localStorage.setItem('sortilege.settings', JSON.stringify(first));
  }, settings);
  await startFrom(page, { rules: 'standard', creatures, steps });
  await go(page, 'table');
}

const hitPoints = (page: Page, name: string) => row(page, name).locator('.gm-hp');

test('damage goes through defences, healing gives it back, and a death by damage is told', async ({ page }) => {
  await open(page);
  await expect(hitPoints(page, 'Rat')).toHaveCount(0);
  await hitPoints(page, 'Werewolf').click();
  await fill(page, { Amount: 14 });
  await pick(page, 'On whom', 'Orc');
  await sheet(page).getByLabel('Type of damage').selectOption({ label: 'Slashing' });
  await expectAccessible(page);
  await press(page, 'Deal damage');
  await expect(hitPoints(page, 'Werewolf')).toContainText('26 / 30');
  await expect(hitPoints(page, 'Orc')).toContainText('6 / 20');

  await hitPoints(page, 'Werewolf').click();
  await fill(page, { Amount: 14 });
  await sheet(page).getByLabel('Type of damage').selectOption({ label: 'Piercing' });
  await pick(page, 'The weapon is', 'silver');
  await press(page, 'Deal damage');
  await expect(hitPoints(page, 'Werewolf')).toContainText('12 / 30');
  await hitPoints(page, 'Werewolf').click();
  await fill(page, { Amount: 99 });
  await press(page, 'Heal');
  await expect(hitPoints(page, 'Werewolf')).toContainText('30 / 30');

  // At minus its Constitution.
  await hitPoints(page, 'Orc').click();
  await fill(page, { Amount: 18 });
  await press(page, 'Deal damage');
  await expect(row(page, 'Orc')).toContainText('Dead');
  await expectAccessible(page);
  await go(page, 'table/guides/death/orc');
  await expect(front(page)).toContainText('at −12 hit points');
  await flip(page, 'Killed by a death effect');
  await expect(front(page).locator('.notice.bad')).toContainText('death effect');
});

test('a quick enemy has hit points and defences, which its sheet shows as they are now', async ({ page }) => {
  await start(page, { rules: 'slotless' });
  await go(page, 'table');
  await press(page, 'Add an enemy');
  await fill(page, { Name: 'Imp' });
  await sheet(page).getByText('Hit points and defences').click();
  await fill(page, { 'Hit points': 16, AC: 17, 'Touch AC': 15, Acid: 10 });
  await sheet(page).getByLabel('Type', { exact: true }).selectOption({ label: 'Outsider' });
  await sheet(page).getByLabel('Alignment').selectOption({ label: 'Lawful evil' });
  await sheet(page).getByLabel('Immunities', { exact: true }).selectOption({ label: 'Fire' });
  await expectAccessible(page);
  await press(page, 'Add');
  await expect(hitPoints(page, 'Imp')).toContainText('16 / 16');
  await row(page, 'Imp').getByRole('button').first().click();
  await press(page, 'Own effect…');
  await fill(page, { Name: 'Sand' });
  await sheet(page).getByLabel('Conditions', { exact: true }).selectOption({ label: 'Blinded' });
  await press(page, 'Start the effect');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(sheet(page).locator('.rows-tiles').first()).toContainText(/AC15Touch AC13/);
  await expect(sheet(page)).toContainText(/Resistances: acid 10Immunities: fire/);
  await expectAccessible(page);
});

test('a turn asks for what it rolls, and what is due is played after a reload', async ({ page }) => {
  const steps = [
    { do: 'initiative', order: ['mira', 'orc'] },
    cast('hold-person', { targets: ['orc'], dice: { save: 2 } }),
    cast('flaming-sphere'),
  ];
  await open(page, steps, { dice: 'real' });
  await expect(row(page, 'Mira')).toContainText(/Ongoing.*Flaming Sphere/);
  await press(page, 'Next turn');
  await roll(page, 20);
  await expectResult(page, /Hold Person/);
  await expect(row(page, 'Orc')).not.toContainText('Paralyzed');
  await press(page, 'Next turn');
  await expect(page.locator('.gm-due')).toContainText('Due this turn');
  await page.reload();
  await expect(page.locator('.gm-due')).toContainText('Flaming Sphere');
  await expectAccessible(page);
  await press(page, 'Flaming Sphere: Targets…');
  await pick(page, 'On whom', 'Werewolf');
  await press(page, 'Make it act');
  await roll(page, 2, 12);
  await expectResult(page, 'Werewolf');
  await expect(hitPoints(page, 'Werewolf')).toContainText('23 / 30');
  await expect(page.locator('.gm-due')).toContainText('Has acted this turn');
});

test('an ongoing spell acts again outside a fight, and is dispelled by its name', async ({ page }) => {
  await open(page, [cast('flaming-sphere')]);
  await go(page, 'table/effects');
  await expect(front(page)).toContainText('cast by Mira, not on Mira');
  await press(page, /^Flaming Sphere/);
  await press(page, 'Act again…');
  await pick(page, 'On whom', 'Rat');
  await press(page, 'Make it act');
  await expectResult(page, 'Rat');
  await sheetsClosed(page);
  await press(page, /^Flaming Sphere/);
  await press(page, 'Dispel…');
  await expect(page.locator('.gm-odds')).toContainText(/Flaming Sphere.*100%/);
});

test('a wait tells of the acid that kills, and a spell for one is refused for two', async ({ page }) => {
  // 2d4 leaves the orc at −11, one point from death.
  const arrow = cast('acid-arrow', { targets: ['orc'], dice: { damage: 8 } });
  await open(page, [{ do: 'damage', targets: ['orc'], amount: 23 }, arrow]);
  await go(page, 'table/time');
  await press(page, '+1 minute');
  await expectResult(page, /acid/i, /Orc (dies|is dead)/);
  await go(page, 'table/effects');
  await press(page, 'Receive a spell…');
  await pickSpell(page, 'mage armor');
  await pick(page, 'On whom', 'Mira', 'Rat');
  await expect(sheet(page).locator('.notice.warning')).toContainText(/target/);
  await expect(sheet(page).getByRole('button', { name: 'Apply' })).toBeDisabled();
});

test('a turn shows the confusion roll, and a dying creature’s check', async ({ page }) => {
  const steps = [
    { do: 'initiative', order: ['mira', 'wolf', 'orc'] },
    cast('confusion', { targets: ['wolf'], dice: { save: 2 } }),
    { do: 'damage', targets: ['orc'], amount: 22 },
  ];
  await open(page, steps, { dice: 'real' });
  await expect(row(page, 'Orc')).toContainText('Dying');
  await press(page, 'Next turn');
  await roll(page, 30);
  await expectResult(page, /babbles/i);
  await press(page, 'Next turn');
  // 11, +1 for Constitution and −2 for its hit points, meets DC 10.
  await roll(page, 11);
  await expectResult(page, /stab/i);
  await expect(row(page, 'Orc')).toContainText('Stable');
});

test('a pasted enemy that casts nothing joins the scene with its hit points', async ({ page }) => {
  await start(page);
  await go(page, 'table');
  await press(page, 'Add an enemy');
  await press(page, 'Paste a stat block…');
  await page.getByLabel('Paste a stat block or a link').fill(`Bog Brute CR 3
XP 800
CE Large humanoid (giant)
Init +0; Senses low-light vision; Perception +2
DEFENSE
AC 16, touch 9, flat-footed 16 (+7 natural, –1 size)
hp 34 (4d8+16)
Fort +8, Ref +1, Will +1
STATISTICS
Str 20, Dex 10, Con 18, Int 5, Wis 10, Cha 6
Base Atk +3; CMB +9; CMD 19`);
  await page.locator('main').getByRole('button', { name: /^Add/ }).click();
  await expect(page.getByLabel('Paste a stat block or a link')).toHaveCount(0);
  await go(page, 'table');
  await expect(hitPoints(page, 'Bog Brute')).toContainText('34 / 34');
  await expect(row(page, 'Bog Brute').locator('.gm-foe')).toBeVisible();
});
