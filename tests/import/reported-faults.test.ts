/** The faults that users report in other tools. */
import { describe, expect, it } from 'vitest';
import { foundryActor, heroLabXml } from './files.ts';
import { block, saveDcOf, sheetOf, statusOf, unreadOf } from './samples.ts';

describe('prestige levels', () => {
  const theurge = (figures) =>
    block({
      classes: 'cleric of Nethys 3/wizard 3/mystic theurge 4',
      spells: `Cleric Spells Prepared ${figures}\n4th—divine power\nWizard Spells Prepared ${figures}\n4th—stoneskin`,
    }).replace('Int 16, Wis 16', 'Int 14, Wis 14');

  it.each(['(CL 7th; concentration +9)', ''])('give both slots and caster level, with the heading “%s”', (figures) => {
    const { classes } = statusOf(theurge(figures));
    for (const id of ['cleric', 'wizard']) {
      expect(classes[id]).toMatchObject({ casterLevel: 7, concentration: 9, slots: { 1: 5, 2: 4, 3: 2, 4: 1 } });
    }
    expect(sheetOf(theurge(figures)).classes.map((entry) => entry.printedDifference)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('go to the class whose caster level shows them', () => {
    const spells = 'Bard Spells Known (CL 2nd)\n1st—grease\nWizard Spells Prepared (CL 8th)\n4th—fear';
    const { classes } = sheetOf(block({ classes: 'bard 2/wizard 5/eldritch knight 4', spells }));
    expect(classes.at(-1)).toEqual({ class: 'eldritch-knight', level: 4, advances: ['wizard'] });
  });
});

describe('a paladin’s −3', () => {
  it('comes off the paladin level, not the character level', () => {
    const text = block({
      classes: 'fighter 4/paladin 7',
      spells: 'Paladin Spells Prepared (CL 4th; concentration +7)\n1st—bless',
    });
    expect(statusOf(text).classes.paladin).toMatchObject({ level: 7, casterLevel: 4, concentration: 7 });
    expect(sheetOf(text).classes[0].printedDifference).toBeUndefined();
  });

  it.each(['-3', ''])('is taken once from a Foundry actor whose formula is “%s”', (formula) => {
    const actor = foundryActor({ name: 'Paladin', level: 7, book: { ability: 'cha', cl: { formula } } });
    expect(statusOf(actor).classes.paladin.casterLevel).toBe(4);
  });
});

describe('a concentration trait', () => {
  // CL 3, Int 16, and Focused Mind's +2.
  const trait = (system) => ({ name: 'Focused Mind', type: 'feat', system: { subType: 'trait', ...system } });
  it.each([
    [
      'a stat block',
      block({
        classes: 'wizard 3',
        spells: 'Spells Prepared (CL 3rd; concentration +8)',
        feats: 'Dodge\nTraits focused mind',
      }),
    ],
    [
      'Hero Lab with a total',
      heroLabXml({ figures: 'concentrationcheck="+8"', more: '<traits><trait name="Focused Mind"/></traits>' }),
    ],
    ['Hero Lab without one', heroLabXml({ more: '<traits><trait name="Focused Mind"/></traits>' })],
    ['Foundry, by name', foundryActor({ items: [trait()] })],
    [
      'Foundry, with its change',
      foundryActor({ items: [trait({ changes: [{ formula: '2', target: 'concentration', type: 'trait' }] })] }),
    ],
  ])('counts once, from %s', (_, input) => {
    expect(statusOf(input).classes.wizard.concentration).toBe(8);
    expect(sheetOf(input).feats).toContain('focused-mind');
    expect(sheetOf(input).classes[0].printedDifference?.concentration).toBeUndefined();
  });
});

describe('a school’s DC bonus', () => {
  const wizard = (feats, dc) =>
    block({
      classes: 'wizard 3',
      feats,
      spells: `Spells Prepared (CL 3rd)\n1st—charm person (DC ${dc}), sleep (DC ${dc}), grease (DC 14)`,
    });

  it.each([
    ['named by the feat', 'Spell Focus (enchantment)', 15],
    ['with its greater form', 'Greater Spell Focus (enchantment), Spell Focus (enchantment, illusion)', 16],
    ['when the feat names no school', 'Spell Focus', 15],
    ['when no feat explains it', 'Dodge', 16],
  ])('gives the printed DC, %s', (_, feats, dc) => {
    expect(saveDcOf(wizard(feats, dc), 'charm-person')).toBe(dc);
    expect(saveDcOf(wizard(feats, dc), 'grease')).toBe(14);
  });

  it('is the feat’s, where there is one', () => {
    const sheet = sheetOf(wizard('Spell Focus', 15));
    expect(sheet.feats).toEqual(['spell-focus:enchantment']);
    expect(sheet.bonuses).toBeUndefined();
  });

  it('is not guessed when no DC shows it', () => {
    expect(unreadOf(wizard('Spell Focus', 14))).toEqual(['feat-choice: Spell Focus']);
  });
});
