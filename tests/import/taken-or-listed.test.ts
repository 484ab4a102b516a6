import { describe, expect, it } from 'vitest';
import { heroLabXml } from './files.ts';
import { read, saveDcOf, sheetOf, unreadOf } from './samples.ts';

const SCORES = 'Str 8, Dex 12, Con 12, Int 17, Wis 12, Cha 16';
const PREPARED = 'Wizard Spells Prepared (CL 5th)\n1st—shield';
const block = (classes, ...lines) =>
  [`Sample CR 4\nXP 1,200\n${classes}\nN Medium humanoid\nInit +1`, ...lines].join('\n');
const withGear = (gear) => block('Human wizard 5', PREPARED, SCORES, `Combat Gear ${gear}`);

describe('gear under a plural', () => {
  it.each([
    ['scrolls of fly (2), web, and knock', ['scroll-of-fly', 'scroll-of-web', 'scroll-of-knock']],
    ['potions of fly and blur', ['potion-of-fly', 'potion-of-blur']],
    ['potions (fly x2, blur)', ['potion-of-fly', 'potion-of-blur']],
    ['scrolls of invisibility, greater, web', ['scroll-of-greater-invisibility', 'scroll-of-web']],
    ['parchemins de vol (2), flou ; bouclier', ['scroll-of-fly', 'scroll-of-blur']],
    ['scrolls of fly (2); Other Gear shield', ['scroll-of-fly']],
    ['pearls of power (1st, 2nd)', ['pearl-of-power-1', 'pearl-of-power-2']],
    ['lesser metamagic rods (extend, silent)', ['lesser-rod-of-extend-spell', 'lesser-rod-of-silent-spell']],
  ])('%s', (gear, ids) => {
    expect(sheetOf(withGear(gear)).items.map(({ id }) => id)).toEqual(ids);
  });

  it('lists an unknown spell, and reads on', () => {
    const text = withGear('scrolls of fly (2), dazzling yawn, web');
    expect(unreadOf(text)).toEqual(['item: dazzling yawn']);
    expect(sheetOf(text).items).toMatchObject([{ spell: 'fly', uses: 2 }, { spell: 'web' }]);
  });
});

describe('a block with parts missing', () => {
  it('says that it is cut short, and which score it assumed', () => {
    const { creatures, unread } = read(block('Human wizard 5'));
    // The least score that casts level 3 spells.
    expect(creatures[0]).toMatchObject({ abilities: { int: 13 }, classes: [{ spells: [] }] });
    expect(unread).toMatchObject([{ code: 'cut-short' }, { code: 'abilities', as: 'Int 13' }, { code: 'no-spells' }]);
  });

  it('lists a score that is cut in two', () => {
    expect(unreadOf(block('Human bard 1', 'Spells Known (CL 1st)\n1st (2/day)—sleep', SCORES.slice(0, -1)))).toEqual([
      'low-ability: Cha 1',
    ]);
  });

  it('knows no spell if none of its lines is read', () => {
    const text = block('Human bard 5', 'Bard Spells Known (CL 5th)\nFirst circle: sleep', SCORES);
    expect(sheetOf(text).classes[0].spells).toEqual([]);
    expect(unreadOf(text)).toEqual(['line: First circle: sleep', 'no-spells: Bard']);
  });

  it('lists rows under a heading that it does not know', () => {
    expect(unreadOf(block('Human wizard 5', 'Speed 30 ft.\nGifts\n3/day—blur', PREPARED, SCORES))).toEqual([
      'line: 3/day—blur',
    ]);
  });

  it('takes a missing level from the spells, and says so', () => {
    const { creatures, unread } = read(block('Ghost', 'Wizard Spells Prepared\n3rd—fly', SCORES));
    expect(creatures[0].classes).toMatchObject([{ class: 'wizard', level: 5 }]);
    expect(unread).toMatchObject([{ code: 'level-guessed', as: '5' }]);
  });
});

it.each([
  ['Humain mage (nécromancien) 4', { class: 'wizard', level: 4, school: 'necromancy' }],
  ['Elfe mage 4', { class: 'wizard', level: 4 }],
  ['Elf wizard (teleportation) 4', { class: 'wizard', school: 'conjuration' }],
  ['Pixie ensorceleur (lignage féerique) 4', { class: 'sorcerer', bloodline: 'fey' }],
])('reads the class of “%s”', (classes, expected) => {
  expect(sheetOf(block(classes, 'Sorts (NLS 4)\n1er (4/jour) — graisse', SCORES)).classes).toMatchObject([expected]);
});

it('keeps the save DC that opens a row', () => {
  expect(saveDcOf(block('Human bard 1', 'Bard Spells Known (CL 1):\n1 (DC 15, 2/day)Sleep', SCORES), 'sleep')).toBe(15);
});

describe('Hero Lab', () => {
  it.each([
    ['Druid', 'name="Druid (Aquatic Druid) Domain (Weather)"', ['weather']],
    ['Cleric', 'name="Travel" sourcetext="Cleric"', ['travel']],
    ['Druid', 'name="Air" sourcetext="Cleric, Druid"', ['air']],
  ])('gives a %s the domain in %s', (name, special, domains) => {
    const xml = heroLabXml({ more: `<otherspecials><special ${special}/></otherspecials>` }).replaceAll('Wizard', name);
    expect(sheetOf(xml).classes[0].domains).toEqual(domains);
  });

  it('lists spent copies and spent slots', () => {
    const more =
      '<spellsmemorized><spell name="Shield (x2)" level="1" class="Wizard" castsleft="1"/></spellsmemorized>';
    expect(unreadOf(heroLabXml({ more }))).toEqual(['already-cast: Shield (x2)']);
    const sorcerer = heroLabXml().replaceAll('Wizard', 'Sorcerer').replace('maxcasts="3"', 'maxcasts="3" used="2"');
    expect(unreadOf(sorcerer)).toContain('already-cast: Sorcerer 1 (×2)');
  });

  it('reads the stat blocks of a version 4 portfolio', () => {
    const statBlock = `ORIEL\tCR 2
Female Human (Varisian) Wizard 3
NG Medium Humanoid (Human)
Init +1; Senses Perception +0
--------------------
OFFENSE
--------------------
Spell-Like Abilities Daze (3/day), Blur (1/week)
Wizard Spells Prepared (CL 3, 0 melee touch, 2 ranged touch):
2 (2/day) Magic Missile, Silen
1 (3/day) Sleep (x2) (DC 14), Shield
--------------------
STATISTICS
--------------------
Str 8,  Dex 12,  Con 10,  Int 14/16,  Wis 10,  Cha 12
SQ Bonded Object: Ring (1/day) (Sp), Abjuration, Necromancy
Combat Gear Dagger; Other Gear Metamagic Rod, Extend, Lesser, Pearl of Power, 1st Level
--------------------
SPECIAL ABILITIES
--------------------
Necromancy You must spend 2 slots to cast spells from the Necromancy school.`;
    const portfolio = `<document signature="Hero Lab Portfolio"><portfolio><hero heroname="Oriel"><statblock>${statBlock}</statblock></hero></portfolio></document>`;
    expect(sheetOf(portfolio)).toMatchObject({
      name: 'Oriel',
      abilities: { int: 16 },
      classes: [
        {
          school: 'abjuration',
          opposed: ['necromancy'],
          bondedObject: true,
          prepared: [
            { spell: 'magic-missile', metamagic: ['silent-spell'] },
            { spell: 'sleep' },
            { spell: 'sleep' },
            { spell: 'shield' },
          ],
        },
      ],
      items: [
        { spell: 'daze', uses: 3 },
        { kind: 'rod', grade: 'lesser' },
        { kind: 'pearl', spellLevel: 1 },
      ],
    });
    expect(unreadOf(portfolio)).toEqual(['spell-like: Blur']);
  });
});

it('takes no Hit Dice for a subtype when the Init line is missing, and lists a bonus feat without its mark', () => {
  const text =
    'Moth CR 1\nXP 400\nN Small magical beast\nhp 15 (2d10+4)\nFort +5, Ref +3, Will +0\nStatistics\nStr 8, Dex 10, Con 14, Int 2, Wis 10, Cha 6\nFeats ToughnessB';
  expect(sheetOf(text).subtypes).toBeUndefined();
  expect(unreadOf(text).join()).toMatch(/Toughness(?!B)/);
});
