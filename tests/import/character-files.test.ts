import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { foundryActor, heroLabCharacter, heroLabXml } from './files.ts';
import { read, sheetOf, statusOf, unreadOf } from './samples.ts';

describe('Hero Lab', () => {
  const more = `<otherspecials>
    <special name="Conjuration" sourcetext="Wizard"/><special name="Bonded Object (Ring) (1/day) (Sp)"/>
    <special name="Necromancy" sourcetext="Wizard"><description>These take 2 slots.</description></special>
  </otherspecials>
  <spellsmemorized>
    <spell name="Magic Missile, Still" level="2" class="Wizard" castsleft="0"/>
    <spell name="Shield (x2)" level="1" class="Wizard" castsleft="1"/><spell name="Grease" level="1" class=""/>
  </spellsmemorized>
  <spellbook><spell name="Bull&#8217;s Strength" level="2" class="Wizard"/></spellbook>
  <defenses><armor name="+1 Mithral Chain Shirt" equipped="yes"/></defenses>
  <magicitems><item name="Wand of Sleep"/><item name="Staff of Frost"/><item name="Scroll: Fly, Invisibility, Greater"/></magicitems>
  <trackedresources>
    <trackedresource name="Wand of Sleep" left="9"/><trackedresource name="Ice Storm (Staff of Frost: 2 charges)"/>
  </trackedresources>`;

  it('gives the figures, the school, the spells as prepared, and the items', () => {
    expect(sheetOf(heroLabXml({ more }))).toMatchObject({
      alignment: 'CG',
      deity: 'Desna',
      hitDice: 5,
      abilities: { int: 16 },
      saves: { will: 3 },
      skills: { spellcraft: 11 },
      armor: { id: 'chain-shirt', mithral: true },
      classes: [
        {
          class: 'wizard',
          school: 'conjuration',
          opposed: ['necromancy'],
          bondedObject: true,
          spells: ['shield', 'grease', 'magic-missile', 'bulls-strength'],
          prepared: [
            { spell: 'shield' },
            { spell: 'shield' },
            { spell: 'grease', special: true },
            { spell: 'magic-missile', metamagic: ['still-spell'] },
          ],
        },
        { class: 'rogue', level: 2 },
      ],
      items: [
        { kind: 'wand', spell: 'sleep', uses: 9 },
        { kind: 'staff', spells: [{ spell: 'ice-storm', charges: 2 }] },
        { kind: 'scroll', spell: 'fly' },
        { kind: 'scroll', spell: 'greater-invisibility' },
      ],
    });
  });

  it('keeps the printed slots when spent copies pile up beyond them', () => {
    const spell = (name, left) => `<spell name="${name}" level="1" class="Wizard" castsleft="${left}"/>`;
    const more = `<spellsmemorized>${spell('Alarm', 0)}${spell('Shield (x3)', 3)}</spellsmemorized>`;
    expect(statusOf(heroLabXml({ more })).classes.wizard).toMatchObject({ slots: { 1: 3 }, open: { 1: 0 } });
    expect(unreadOf(heroLabXml({ more }))).toEqual(['not-prepared: Alarm']);
  });

  it('keeps a printed save DC, unless it cannot be one', () => {
    const sheet = (dc) =>
      sheetOf(heroLabXml({ more: `<spellbook><spell name="Sleep" level="1" class="Wizard" dc="${dc}"/></spellbook>` }));
    expect(sheet(16).bonuses).toMatchObject([{ to: 'saveDc', spell: 'sleep', value: 2 }]);
    expect(sheet(9999).bonuses).toBeUndefined();
  });

  it('decodes the encoding that the file declares', () => {
    expect(sheetOf(Buffer.from(heroLabXml({}, 'ISO-8859-1'), 'latin1')).name).toBe('Maëlle');
  });

  it('reads a portfolio in the party’s order, with its cohorts', () => {
    const minions = `<minions>${heroLabCharacter({ name: 'Cohort' })}</minions>`;
    const portfolio = zipSync({
      'index.xml': strToU8('<document/>'),
      'statblocks_xml/10_Last.xml': strToU8(heroLabXml({ name: 'Last' })),
      'statblocks_xml/2_First.xml': strToU8(heroLabXml({ name: 'First', more: minions })),
    });
    expect(read(portfolio).creatures.map((sheet) => sheet.id)).toEqual(['first', 'cohort', 'last']);
  });
});

describe('Foundry', () => {
  const change = (formula, type) => ({ changes: [{ formula, target: 'int', type }] });

  it('works out the totals from the active items', () => {
    const items = [
      { name: 'Elf', type: 'race', system: change('2', 'racial') },
      { name: 'Headband', type: 'equipment', system: change('2', 'enh') },
      { name: 'Fox’s Cunning', type: 'buff', system: { active: true, ...change('4', 'enh') } },
      { name: 'Spare headband', type: 'equipment', system: { equipped: false, ...change('6', 'enh') } },
    ];
    // Int 16 + 2 + the better enhancement.
    expect(sheetOf(foundryActor({ items }))).toMatchObject({
      abilities: { int: 22 },
      saves: { fortitude: 1, will: 3 },
    });
    expect(statusOf(foundryActor({ items })).classes.wizard.concentration).toBe(9);
  });

  it('lists a formula that it cannot work out', () => {
    const items = [
      { name: 'Odd boon', type: 'buff', system: { active: true, ...change('floor(@item.level / 2)', '') } },
    ];
    expect(unreadOf(foundryActor({ items }))).toEqual([
      'formula: Odd boon: floor(@item.level / 2)',
      'no-spells: Wizard',
    ]);
  });

  it('tells prepared spells, the book and spell-like abilities apart', () => {
    const items = [
      { name: 'Sleep', type: 'spell', system: { preparation: { max: 2, value: 0 } } },
      { name: 'Web', type: 'spell', system: { level: 2 } },
      { name: 'Darkness', type: 'spell', system: { spellbook: 'spelllike', preparation: { max: 1 } } },
    ];
    expect(sheetOf(foundryActor({ items }))).toMatchObject({
      classes: [{ spells: ['sleep', 'web'], prepared: [{ spell: 'sleep' }, { spell: 'sleep' }] }],
      items: [{ kind: 'spell-like', spell: 'darkness', uses: 1, casterLevel: 3 }],
    });
  });

  it('keeps the totals that early versions store', () => {
    const actor = {
      name: 'Old',
      data: {
        abilities: { wis: { value: 14, total: 18 } },
        attributes: { spells: { spellbooks: { primary: { class: 'druid', ability: 'wis', cl: { total: 6 } } } } },
      },
      items: [
        { name: 'Druid', type: 'class', data: { level: 5 } },
        { name: 'Entangle', type: 'spell', data: { level: 1, preparation: { maxAmount: 1 } } },
      ],
    };
    expect(statusOf(JSON.stringify(actor)).classes.druid).toMatchObject({
      casterLevel: 6,
      concentration: 10,
      prepared: [{ spell: 'entangle' }],
    });
  });
});
