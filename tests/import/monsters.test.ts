import { describe, expect, it } from 'vitest';
import { createTable } from '../../src/index.ts';
import { foundryActor, heroLabXml } from './files.ts';
import { read, sheetOf, unreadOf } from './samples.ts';

const BRUTE = `Cinder Brute CR 6
XP 2,400
CE Large magical beast (earth, extraplanar)
Init -1; Senses darkvision 60 ft.; Perception +8
DEFENSE
AC 18, touch 8, flat-footed 18 (-1 Dex, +10 natural, -1 size; +2 deflection vs. good)
hp 76 (8d10+32); regeneration 5 (cold)
Fort +10, Ref +5, Will +2; +4 vs. poison
Defensive Abilities ferocity, improved evasion; DR 5/cold iron and good, 2/—; Immune acid, mind-affecting effects, paralysis and sleep, gaze attacks; Resist electricity 10, fire 20; SR 17
Weaknesses light blindness, vulnerable to cold and sonic
OFFENSE
Speed 30 ft.
Melee slam +12 (2d6+7)
STATISTICS
Str 21, Dex 8, Con 18, Int —, Wis 10, Cha 5
Base Atk +8; CMB +14; CMD 23 (27 vs. trip)`;

const BRUTE_FR = `Brute des cendres
FP 6
PX 2 400
Créature magique (Terre, extraplanaire) de taille G, CM
Init –1 ; Sens vision dans le noir 18 m ; Perception +8
Défense
CA 18, contact 8, pris au dépourvu 18 (Dex -1, naturelle +10, taille -1)
pv 76 (8d10+32)
Réf +5, Vig +10, Vol +2
Capacités défensives esquive extraordinaire ; RD 5/fer froid et Bien ; Immunités acide, effets mentaux, paralysie et sommeil ; Résistances électricité 10, feu 20 ; RM 17
Faiblesses vulnérabilité au froid et au son
Attaque
VD 9 m
Caractéristiques
For 21, Dex 8, Con 18, Int -, Sag 10, Cha 5
BBA +8, BMO +14, DMD 23`;

const defended = (line) => BRUTE.replace(/^Defensive.*\n.*/m, line);

describe('a creature that casts nothing', () => {
  it.each([
    ['English', BRUTE],
    ['French', BRUTE_FR],
    ['wrapped English', BRUTE.replace(/(.{30,45}) /g, '$1\n')],
    ['wrapped French', BRUTE_FR.replace(/(.{30,45}) /g, '$1\n')],
    ['French with a label in lower case', BRUTE_FR.replace('Faiblesses', 'faiblesses')],
    ['French with its flight above its saves', BRUTE_FR.replace('Défense', 'Taille G ; VD 9 m, vol 24 m\nDéfense')],
    ['French with a bracket left open', BRUTE_FR.replace('18 m', '18 m (12 c')],
    ['French with resistances above the AC', BRUTE_FR.replace(/(Défense\n.*) ; (Résistances[^;]*) ;/s, '$2\n$1 ;')],
    ['a wiki’s headings', BRUTE_FR.replace(/^(Défense|Attaque)$/gm, '((($1)))')],
  ])('has its figures and defences in %s', (_, text) => {
    expect(sheetOf(text)).toMatchObject({
      alignment: 'CE',
      size: 'large',
      type: 'magical-beast',
      subtypes: ['earth', 'extraplanar'],
      initiative: -1,
      ac: { total: 18, touch: 8, flatFooted: 18 },
      hp: 76,
      hitDice: 8,
      saves: { fortitude: 10, reflex: 5, will: 2 },
      evasion: 'improved',
      immune: ['acid', 'mind-affecting', 'paralyzed', 'sleep'],
      resist: { electricity: 10, fire: 20 },
      spellResistance: 17,
      vulnerable: ['cold', 'sonic'],
      abilities: { str: 21, dex: 8, con: 18, int: 0, wis: 10, cha: 5 },
      baseAttack: 8,
      cmd: 23,
      included: [{ to: 'ac', type: 'natural-armor', value: 10 }],
    });
  });

  it('has each damage reduction', () => {
    expect(sheetOf(BRUTE).damageReduction).toEqual([{ amount: 5, bypass: 'cold iron and good' }, { amount: 2 }]);
  });

  it('has no Constitution for a dash, and the traits of its type unlisted', () => {
    const text = defended('Immune undead traits').replace('magical beast', 'undead').replace('Con 18', 'Con —');
    expect(sheetOf(text).type).toBe('undead');
    expect(sheetOf(text).abilities).not.toHaveProperty('con');
    expect(unreadOf(text).join()).not.toContain('traits');
  });

  it('lists every defence that is not applied', () => {
    expect(read(BRUTE).unread.map(({ text }) => text)).toEqual([
      'AC +2 deflection vs. good',
      'regeneration 5 (cold)',
      '+4 vs. poison',
      'ferocity',
      'Immune gaze attacks',
      'Weaknesses light blindness',
    ]);
  });

  it.each([
    'Immune fire (120 points)',
    'DR 10/adamantine (90 points)',
    'Immune cold or fire',
    'DR 10/magic against ranged weapons',
    'Immune magic missile',
  ])('does not take “%s” for a lasting defence', (line) => {
    const { immune, damageReduction } = sheetOf(defended(line));
    expect([immune, damageReduction]).toEqual([undefined, undefined]);
    expect(unreadOf(defended(line))).toContain(`defence: ${line}`);
  });
});

const mage = ({ ac, tactics = '', gear = 'dagger', feats = 'Toughness' }) => `Hedge Mage CR 5
XP 1,600
Human wizard 6
N Medium humanoid (human)
Init +0
DEFENSE
AC ${ac}
hp 30 (6d6+6)
Fort +3, Ref +4, Will +6
OFFENSE
Wizard Spells Prepared (CL 6th; concentration +10)
3rd—haste
2nd—fox's cunning
1st—mage armor, shield
TACTICS
${tactics}
STATISTICS
Str 10, Dex 10, Con 10, Int 18, Wis 10, Cha 10
Feats ${feats}
Gear ${gear}`;
const includedOf = (text) => (sheetOf(text).included ?? []).map((one) => Object.values(one).join(' '));

describe('the bonuses that the totals hold', () => {
  it('come from the AC and the gear, with each enhancement apart', () => {
    const gear =
      '+1 chain shirt, amulet of natural armor +2, cloak of resistance +1, belt of physical might +2 (Str, Con), headband of vast intelligence +2';
    expect(includedOf(mage({ ac: '18 (+5 armor, +1 deflection, +2 natural)', gear }))).toEqual([
      'ac armor 4',
      'ac deflection 1',
      'ac armor-enhancement 1 +1 chain shirt',
      'ac natural-armor-enhancement 2 amulet of natural armor +2',
      'saves resistance 1 cloak of resistance +1',
      'str enhancement 2 belt of physical might +2',
      'con enhancement 2 belt of physical might +2',
      'int enhancement 2 headband of vast intelligence +2',
    ]);
  });

  const cast = "Before Combat She casts mage armor, fox's cunning and haste.";
  const all = ['ac armor 4 mage-armor', 'int enhancement 4 foxs-cunning', 'ac dodge 1 haste', 'reflex dodge 1 haste'];
  it.each([
    ['named in the base statistics', "\nBase Statistics Without mage armor, fox's cunning and haste, she has AC 10."],
    ['spoken of together', '\nBase Statistics Without her spells, she has AC 10.'],
    ['shown by the AC', ''],
  ])('come from the spells %s', (_, base) => {
    expect(includedOf(mage({ ac: '15 (+4 armor, +1 dodge)', tactics: cast + base }))).toEqual(all);
  });

  it('do not come from spells that the AC does not show', () => {
    expect(includedOf(mage({ ac: '11 (+1 dodge)', tactics: cast, feats: 'Dodge' }))).toEqual(['ac dodge 1']);
  });

  it('are not counted again when the spell is cast', () => {
    const sheet = sheetOf(mage({ ac: '15 (+4 armor, +1 dodge)', tactics: cast }));
    const table = createTable({ rules: 'standard', creatures: [sheet] });
    for (const spell of ['haste', 'foxs-cunning'])
      expect(table.play({ do: 'cast', who: sheet.id, spell, targets: [sheet.id] }).refusal).toBeUndefined();
    expect(table.status(sheet.id).classes.wizard.concentration).toBe(10);
  });
});

describe('a character file', () => {
  it('gives Hero Lab’s totals and defences', () => {
    const more = `<armorclass ac="17" touch="12" flatfooted="15" fromarmor="+5"/><attack baseattack="+2"/>
      <maneuvers cmd="14"/><initiative total="+2"/><size name="Small"/><types><type name="Fey"/></types>
      <resistances><special name="Energy Resistance, Cold (20)"/></resistances>
      <immunities><special name="Immunity to Poison"/></immunities>
      <damagereduction><special name="Damage Reduction (5/cold iron)"/></damagereduction>
      <defensive><special name="Evasion (Ex)"/></defensive>`;
    expect(sheetOf(heroLabXml({ more }).replace('<health ', '<health hitpoints="27" '))).toMatchObject({
      hp: 27,
      ac: { total: 17, touch: 12, flatFooted: 15 },
      baseAttack: 2,
      cmd: 14,
      initiative: 2,
      size: 'small',
      type: 'fey',
      resist: { cold: 20 },
      immune: ['poison'],
      damageReduction: [{ amount: 5, bypass: 'cold iron' }],
      evasion: true,
    });
  });

  it('works out Foundry’s from the classes, the gear and the buffs', () => {
    const actor = JSON.parse(foundryActor());
    actor.system = {
      attributes: { naturalAC: 3 },
      abilities: { str: { value: 18 }, dex: { value: 16 }, con: { value: 14 } },
      traits: {
        size: 'lg',
        di: { value: ['fire'] },
        ci: { value: ['mindAffecting', 'paralyze'] },
        dv: { value: ['cold'] },
        eres: { value: [{ amount: 10, types: ['electric', ''] }], custom: 'acid 5' },
        dr: { value: [{ amount: 5, types: ['coldIron', 'good'], operator: false }] },
      },
    };
    actor.items = [
      { name: 'Monstrous Humanoid', type: 'class', system: { subType: 'racial', level: 4, hp: 22, bab: 'high' } },
      { name: 'Scale Mail', type: 'equipment', system: { armor: { value: 5, enh: 1, dex: 2 } } },
      {
        name: 'Haste',
        type: 'buff',
        system: { active: true, changes: [{ target: 'ac', type: 'dodge', formula: '1' }] },
      },
    ];
    const sheet = sheetOf(JSON.stringify(actor));
    expect(sheet).toMatchObject({
      type: 'monstrous-humanoid',
      size: 'large',
      hp: 22 + 4 * 2,
      ac: { total: 10 - 1 + 2 + 1 + 6 + 3, touch: 10 - 1 + 2 + 1, flatFooted: 10 - 1 + 6 + 3 },
      baseAttack: 4,
      cmd: 10 + 4 + 4 + 3 + 1 + 1,
      initiative: 3,
      immune: ['fire', 'mind-affecting', 'paralyzed'],
      vulnerable: ['cold'],
      resist: { electricity: 10, acid: 5 },
      damageReduction: [{ amount: 5, bypass: 'cold iron and good' }],
    });
    expect(sheet.included).toContainEqual({ to: 'ac', type: 'dodge', value: 1, source: 'haste' });
  });
});
