import { openSpell } from './casting-helpers.ts';
import {
  addEnemyCaster,
  beginDuel,
  expectResult,
  fill,
  flip,
  front,
  pick,
  press,
  receive,
  row,
  sheetsClosed,
  startFrom,
} from './gm-helpers.ts';
import { expect, expectAccessible, go, sheet, start, test } from './helpers.ts';

const cleric = (id: string, prepared: string[]) => ({
  id,
  abilities: { wis: 20 },
  classes: [{ class: 'cleric', level: 9, prepared }],
});
const TAM = { id: 'Tam', hitDice: 6 };

test('on the last day the death guide counts the casting time, and a temple’s price is kept', async ({ page }) => {
  await startFrom(page, {
    rules: 'standard',
    creatures: [cleric('Brann', ['raise-dead']), TAM],
    steps: [
      { do: 'set', who: 'Tam', dead: true },
      { do: 'wait', days: 9 },
    ],
  });
  await go(page, 'table/guides/death');
  const forecast = page.locator('main .notice');
  await expect(forecast).toContainText('wasted');
  await expect(forecast).not.toContainText('returns to life');
  await expectAccessible(page);

  await flip(page, 'The soul is trapped');
  await flip(page, 'Dead');
  await flip(page, 'Dead');
  await expect(page.getByRole('switch', { name: 'The soul is trapped' })).not.toBeChecked();

  await pick(page, 'Who casts it', 'Someone else');
  await flip(page, 'The soul is willing');
  await press(page, 'Cast Raise Dead');
  await expectResult(page, 'refuses', /5,000.gp/);
  await flip(page, 'The soul is willing');
  await expect(forecast).toContainText(/returns to life.*5,000.gp/);
  await press(page, 'Cast Raise Dead');
  await expectResult(page, 'Tam returns to life', /5,000.gp/);
  await go(page, 'journal');
  const raisings = page.locator('.entry', { hasText: 'Raise Dead is cast' });
  await expect(raisings).toHaveCount(2);
  await raisings.last().click();
  await expect(sheet(page)).toContainText(/5,000.gp/);
});

test('the dispel guide keeps its caster, and takes no new target by itself', async ({ page }) => {
  const scroll = { kind: 'scroll', id: 'scroll', spell: 'dispel-magic', magic: 'divine', casterLevel: 5 };
  await startFrom(page, {
    rules: 'standard',
    creatures: [
      { id: 'Ada', abilities: { wis: 14 }, classes: [{ class: 'cleric', level: 5, prepared: ['dispel-magic'] }] },
      { ...cleric('Brann', ['dispel-magic']), items: [scroll] },
      { ...TAM, side: 'enemy' },
    ],
    steps: ['Brann', 'Tam'].map((who) => ({ do: 'receive', spell: 'mage-armor', casterLevel: 1, targets: [who] })),
  });
  await go(page, 'table/guides/dispel');
  const ada = page.getByRole('radio', { name: 'Ada Dispel Magic' });
  await expect(ada).toBeChecked();
  await fill(page, { 'One-off modifier': 20 });
  await press(page, 'Cast Dispel Magic');
  await expectResult(page, 'Mage Armor');
  await expect(page.getByRole('group', { name: 'On', exact: true }).getByRole('radio')).not.toBeChecked();
  await expect(ada).toBeChecked();
  await page.reload();
  await expect(ada).toBeChecked();
  await expect(page.locator('main .notice')).toContainText('prepared');
  await expect(page.getByRole('button', { name: 'Cast Dispel Magic' })).toBeDisabled();
});

test('a guide’s casting stops for a readied counterspell, then ends on its target', async ({ page }) => {
  await startFrom(page, {
    rules: 'standard',
    creatures: [cleric('Brann', ['raise-dead']), { ...cleric('Vex', ['dispel-magic']), side: 'enemy' }, TAM],
    steps: [
      { do: 'set', who: 'Tam', dead: true },
      { do: 'ready', who: 'Vex', against: 'Brann' },
    ],
  });
  await go(page, 'table/guides/death');
  await expect(front(page)).toContainText('A counterspell is readied (Vex)');
  await press(page, 'Cast Raise Dead');
  // d20 + 9 against 11 + 9.
  await expect(page.locator('.gm-option')).toHaveText(/Dispel Magic.*50%/);
  await press(page, 'Complete the casting');
  await expectResult(page, 'Tam returns to life');
});

test('an enemy’s row and tiles count its effects and negative levels', async ({ page }) => {
  await startFrom(page, {
    rules: 'standard',
    creatures: [{ ...TAM, side: 'enemy', saves: { fortitude: 6, reflex: 0, will: 3 } }],
    steps: [{ do: 'set', who: 'Tam', negativeLevels: 3 }],
  });
  await go(page, 'table/effects');
  const attack = page.locator('.rows-tiles > div', { hasText: 'Attack' });
  await expect(attack).toContainText('−3');
  await expect(page.locator('.gm-effects')).toHaveText('3 negative levels');
  await receive(page, 'heroism', 5, 'Tam');
  await expect(attack).toContainText('−1');
  await expectAccessible(page);
  await receive(page, 'cat’s grace', 5, 'Tam');
  await go(page, 'table');
  await expect(row(page, 'Tam')).toContainText(/Fort.\+5, Ref.\+1, Will.\+2/);
});

for (const rules of ['standard', 'slotless'] as const)
  test(`a quick enemy cleric casts from the list, under the ${rules} rules`, async ({ page }) => {
    await start(page, { rules });
    await addEnemyCaster(page, 'Vex', 'Cleric');
    await press(page, 'Cast as Vex');
    await expect(page.locator('main .spell-name').first()).toBeVisible();
    await openSpell(page, 'Bless');
    await expect(page.locator('.cast-chance')).toHaveText('100%');
    await press(page, 'Cast');
    await expectResult(page, /7.minutes/);
  });

test('the rules cannot be switched while a spell is being cast', async ({ page }) => {
  await start(page);
  await addEnemyCaster(page, 'Vex', 'Wizard');
  await beginDuel(page, 'fireball');
  await go(page, 'table/rules');
  await expect(page.getByRole('radio', { name: 'Slotless' })).toBeDisabled();
  await expect(page.locator('main .notice.warning')).toContainText('Vex');
  await expectAccessible(page);
  await front(page).getByRole('link', { name: 'See the castings under way' }).click();
  await press(page, 'Abandon');
  await sheetsClosed(page);
  await go(page, 'table/rules');
  await expect(page.getByRole('radio', { name: 'Slotless' })).toBeEnabled();
});
