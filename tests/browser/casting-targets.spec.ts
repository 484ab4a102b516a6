import type { Page } from '@playwright/test';
import { expectOutcome, openSpell, press, unfold } from './casting-helpers.ts';
import { pick, pickSpell, startFrom } from './gm-helpers.ts';
import { chooseCaster, expect, expectAccessible, roll, sheet, test } from './helpers.ts';

const saves = { fortitude: 0, reflex: 0, will: 0 };
const foe = (name: string, facts: object) => ({ id: name.toLowerCase(), name, side: 'enemy', saves, ...facts });

// Maeva: caster level 9, save DC 14 + level, ranged touch +6 (base attack 4, Dexterity 14).
const CREATURES = [
  {
    id: 'maeva',
    name: 'Maeva',
    hp: 40,
    baseAttack: 4,
    abilities: { dex: 14, cha: 18 },
    feats: ['elemental-spell', 'selective-spell'],
    items: [{ kind: 'pearl', id: 'pearl', spellLevel: 1 }],
    classes: [
      {
        class: 'sorcerer',
        level: 9,
        spells: [
          ...['magic-missile', 'acid-arrow', 'flaming-sphere', 'resist-energy-communal'],
          ...['fireball', 'hold-person', 'phantasmal-killer', 'scorching-ray'],
        ],
      },
    ],
  },
  {
    id: 'odo',
    name: 'Odo',
    abilities: { cha: 20 },
    classes: [{ class: 'oracle', level: 12, spells: ['spell-immunity', 'cure-light-wounds'] }],
  },
  foe('Ogre', { type: 'humanoid', hp: 60, ac: { total: 17, touch: 8 } }),
  foe('Wolf', { type: 'animal', hp: 13 }),
  foe('Imp', { type: 'outsider', hp: 16, immune: ['fire'] }),
  foe('Mephit', { type: 'outsider', subtypes: ['fire'], hp: 19 }),
];

async function begin(page: Page, rules = 'standard', creatures: object[] = CREATURES) {
  await page.addInitScript(() => {
    if (!localStorage.getItem('sortilege.settings')) localStorage.setItem('sortilege.settings', '{"dice":"real"}');
  });
  await startFrom(page, { rules, creatures });
}

const warnings = (page: Page) => sheet(page).locator('[role=status] .notice');
const fate = (page: Page, name: string) => page.locator('.result-targets li', { hasText: name });

for (const rules of ['standard', 'slotless'])
  test(`the caster is warned of what it could know, under the ${rules} rules`, async ({ page }) => {
    await begin(page, rules);
    await openSpell(page, 'Hold Person');
    await expect(sheet(page)).toContainText('One target.');
    await press(page, 'Wolf');
    await expect(warnings(page)).toContainText(/Wolf.*humanoid/);
    await expect(page.locator('.cast-odds')).not.toContainText(/100%|cannot fail/);
    await expectAccessible(page);
    await press(page, 'Ogre');
    await expect(sheet(page).getByRole('button', { name: 'Wolf' })).toHaveAttribute('aria-pressed', 'false');
    await expect(warnings(page)).toHaveCount(0);
    await press(page, 'Close');

    await openSpell(page, 'Fireball');
    await pick(page, 'Targets', 'Imp', 'Mephit');
    await expect(warnings(page)).toHaveText('Mephit: immune to fire');
    await press(page, 'Close');

    // Two rays at caster level 9.
    await openSpell(page, 'Scorching Ray');
    await pick(page, 'Targets', 'Ogre', 'Wolf');
    await expect(sheet(page).getByRole('button', { name: 'Imp', exact: true })).toBeDisabled();
  });

test('an attack is rolled where it can be, and its acid burns as time passes', async ({ page }) => {
  await begin(page);
  await openSpell(page, 'Acid Arrow');
  await press(page, 'Wolf');
  await expect(sheet(page).getByRole('radio', { name: 'Hit', exact: true })).toBeChecked();
  await press(page, 'Ogre');
  await expect(sheet(page).getByRole('radio', { name: 'Roll' })).toBeChecked();
  await press(page, 'Cast');
  // +6 against touch AC 8.
  await expect(sheet(page)).toContainText('2 or more');
  await roll(page, 10, 5);
  await expectOutcome(page, 'Cast', /Ogre.*5 acid damage.*55/);
  await page.locator('.clock-button').click();
  await page
    .getByRole('button', { name: /^\+?\s?1 round$/ })
    .first()
    .click();
  await roll(page, 7);
  await expect(fate(page, 'Ogre')).toContainText(/7 acid damage.*48/);
});

test('the table’s word on an attack wins, and successive saves are asked in turn', async ({ page }) => {
  await begin(page);
  await openSpell(page, 'Acid Arrow');
  await press(page, 'Ogre');
  await sheet(page).getByRole('radio', { name: 'Miss' }).check();
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast', /Ogre.*missed/);

  await openSpell(page, 'Phantasmal Killer');
  await press(page, 'Ogre');
  await press(page, 'Cast');
  await expect(sheet(page).locator('h3')).toContainText('Will');
  await roll(page, 2);
  await expect(sheet(page).locator('h3')).toContainText('Fortitude');
  await roll(page, 19, 9);
  await expectOutcome(page, 'Cast', /Ogre.*9 damage.*51/);
});

test('a result is overruled from its row, and after it was closed', async ({ page }) => {
  await begin(page);
  await openSpell(page, 'Fireball');
  await pick(page, 'Targets', 'Ogre', 'Wolf', 'Imp');
  await press(page, 'Cast');
  await roll(page, 2, 2, 2, 20);
  await expect(fate(page, 'Ogre')).toContainText(/20 fire damage.*40/);
  await expect(fate(page, 'Imp')).toContainText(/0 fire damage.*immunity/);
  await expect(fate(page, 'Imp')).toBeInViewport();
  await expectAccessible(page);
  await press(page, 'Overrule: Ogre');
  await pick(page, 'Outcome', 'Saved');
  await press(page, 'Apply');
  await expect(fate(page, 'Ogre')).toContainText(/10 fire damage.*50/);
  await expect(sheet(page).getByRole('button', { name: 'Overrule: Wolf' })).toBeVisible();
  await press(page, 'Done');

  await page.reload();
  await page.getByRole('button', { name: /^Effects/ }).click();
  await press(page, 'Overrule: Wolf');
  await sheet(page).getByRole('textbox').fill('-3');
  await expect(sheet(page).getByRole('button', { name: 'Apply' })).toBeDisabled();
  await sheet(page).getByRole('textbox').fill('3');
  await press(page, 'Apply');
  await expect(fate(page, 'Wolf')).toContainText(/3 .*damage.*10/);
});

test('Elemental and Selective Spell take their choices, and drop them with the feat', async ({ page }) => {
  await begin(page);
  await openSpell(page, 'Fireball');
  await pick(page, 'Targets', 'Mephit', 'Odo');
  await unfold(page, 'Metamagic');
  await press(page, /^Selective Spell/);
  await pick(page, 'Left out of the area', 'Odo');
  await expect(sheet(page)).toContainText(/Odo\s*(immune|invalid|not a valid)/i);
  await press(page, /^Selective Spell/);
  await pick(page, 'Targets', 'Odo');
  await press(page, /^Elemental Spell/);
  await pick(page, 'Energy', 'Cold');
  await expect(warnings(page)).toHaveCount(0);
  await press(page, 'Cast');
  await roll(page, 2, 10);
  // The fire subtype is vulnerable to cold.
  await expectOutcome(page, 'Cast', /Mephit.*15 cold damage/);
});

test('a communal duration is shared, and a ward names its spell', async ({ page }) => {
  await begin(page);
  await openSpell(page, 'Communal Resist Energy');
  await pick(page, 'Targets', 'Odo');
  await sheet(page).getByLabel('Odo’s share of the duration').selectOption({ label: '20 minutes' });
  await press(page, 'Cast');
  // 90 minutes in all.
  await expectOutcome(page, 'Cast', '20 minutes', '1 hour 10 minutes');

  await chooseCaster(page, 'Odo');
  await openSpell(page, 'Spell Immunity');
  await press(page, 'Choose a spell');
  await pickSpell(page, 'Magic Missile');
  await press(page, 'Cast');
  await expectOutcome(page, 'Cast');
  await chooseCaster(page, 'Maeva');
  await openSpell(page, 'Magic Missile');
  await press(page, 'Odo');
  await expect(warnings(page)).toContainText('Spell Immunity');
  await expect(page.locator('.cast-odds')).toContainText('no effect');
});

test('a caster is hurt, makes a spell act again, and is told why it cannot cast', async ({ page }) => {
  await begin(page);
  await openSpell(page, 'Flaming Sphere');
  await press(page, 'Cast');
  await press(page, 'Roll all the rest');
  await expectOutcome(page, 'Cast');
  await page.getByRole('button', { name: 'Act again: Flaming Sphere' }).click();
  await pick(page, 'On whom', 'Ogre');
  await sheet(page).locator('[type=submit]').click();
  await roll(page, 2, 11);
  await expect(fate(page, 'Ogre')).toContainText(/11 fire damage.*49/);
  await press(page, 'Done');

  await page.getByRole('button', { name: 'Items' }).click();
  await expect(sheet(page)).toContainText('Only for a caster who prepares spells.');
  await expect(sheet(page).getByRole('button', { name: /^Regain/ })).toHaveCount(0);
  await press(page, 'Close');

  await expect(page.locator('.own-hp')).toContainText('40');
  await page.locator('.own-hp button').click();
  await sheet(page).getByRole('spinbutton').fill('43');
  await sheet(page).locator('[type=submit]').click();
  await expect(page.getByRole('main')).toContainText(/Maeva cannot cast\..*(dying|unconscious)/i);
  await expectAccessible(page);
});

test('a version that is rolled is left to the die', async ({ page }) => {
  const classes = [{ class: 'sorcerer', level: 14, spells: ['prismatic-spray'] }];
  await begin(page, 'standard', [{ id: 'iris', abilities: { cha: 20 }, classes }, foe('Ogre', { hitDice: 12 })]);
  await openSpell(page, 'Prismatic Spray');
  await expect(sheet(page).getByLabel('Version').locator('option:checked')).toHaveText('Automatic');
  await press(page, 'Ogre');
  await press(page, 'Cast');
  await expect(sheet(page)).toContainText('1d8');
});
