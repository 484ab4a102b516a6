import { describe, expect, test } from 'vitest';
import { catalogue, createTable, createWording } from '../../src/index.ts';
import { en, fault, fr, plain } from './helpers.ts';

const caster = {
  id: 'Ysolde',
  abilities: { int: 20, wis: 20 },
  baseAttack: 5,
  classes: [
    { class: 'wizard', level: 9, castsUnprepared: true },
    { class: 'cleric', level: 9, castsUnprepared: true },
  ],
};
const cast = (spell, dice = {}, targets = ['Ogre']) => ({ do: 'cast', who: 'Ysolde', spell, targets, dice });

/** The last step's text, at a table with an ogre of that sheet. */
function told(lang, ogre, ...steps) {
  const creatures = [caster, { id: 'Ogre', side: 'enemy', ...ogre }, { id: 'Orc', side: 'enemy' }];
  const table = createTable({ rules: 'standard', seed: 1, creatures });
  const { step, result } = steps.map((input) => table.keep(table.decide(input))).at(-1);
  const wording = createWording(lang, catalogue, table.state);
  const text = wording.result(step, result);
  const rows = text.targets.map(({ label, value }) => plain(`${label}: ${value}`));
  return { ...text, rows, status: wording.status(table.status('Ogre')) };
}

describe('an amount says what each defence did to it', () => {
  const fireball = (save) => cast('fireball', { save, damage: 31 });

  test.each([
    [{ hp: 30, resist: { fire: 5 } }, 20, 'saved, 10 fire damage (9d6 = 31, halved → 15, resistance −5), now 20/30 hp'],
    [{ evasion: true }, 20, 'saved, 0 fire damage (9d6 = 31, halved → 15, evasion → 0)'],
    [
      { evasion: 'improved', vulnerable: ['fire'] },
      1,
      '22 fire damage (9d6 = 31, improved evasion → 15, vulnerability → 22)',
    ],
    [{ immune: ['fire'] }, 1, '0 fire damage (9d6 = 31, immunity → 0)'],
  ])('%j', (ogre, save, line) => expect(told('en', ogre, fireball(save)).rows).toEqual([`Ogre: ${line}`]));

  test('protection comes before resistance', () => {
    const ward = { do: 'receive', spell: 'protection from energy', casterLevel: 1, version: 'fire', targets: ['Ogre'] };
    expect(told('fr', { resist: { fire: 5 } }, ward, fireball(1)).rows).toEqual([
      'Ogre: 14 points de dégâts de feu (9d6 = 31, protection −12, résistance −5)',
    ]);
  });

  test('each half of a flame strike meets its own defences', () => {
    expect(told('en', { resist: { fire: 5 } }, cast('flame strike', { save: 1, damage: 30 })).rows).toEqual([
      'Ogre: 25 fire and untyped damage (9d6 = 30, fire 15, resistance −5, untyped 15)',
    ]);
  });

  test('a blow meets damage reduction', () => {
    const blow = { do: 'damage', targets: ['Ogre'], amount: 9, energy: 'slashing' };
    expect(told('en', { damageReduction: [{ amount: 5, bypass: 'silver' }] }, blow).rows).toEqual([
      'Ogre: 4 slashing damage (9, damage reduction −5)',
    ]);
  });
});

test('a later round names its spell', () => {
  const { rows } = told('en', {}, cast('acid arrow'), { do: 'wait', rounds: 1, dice: { damage: 5 } });
  expect(rows).toEqual(['Ogre (Acid Arrow): 5 acid damage (2d4 = 5)']);
});

test('a target’s row gives its conditions, or what stopped the spell', () => {
  const hold = cast('hold person');
  expect(told('en', { type: 'humanoid' }, { ...hold, dice: { save: 1 } }).rows).toEqual(['Ogre: paralyzed, 9 rounds']);
  expect(told('en', { type: 'animal' }, hold).rows).toEqual(['Ogre: not a valid target (not humanoid)']);
  expect(told('en', { immune: ['mind-affecting'] }, hold).rows).toEqual(['Ogre: immune to mind-affecting effects']);
  const shield = { do: 'receive', spell: 'shield', casterLevel: 1, targets: ['Ogre'] };
  expect(told('en', {}, shield, cast('magic missile')).rows).toEqual(['Ogre: stopped by Shield']);
});

test('the same assumption about several targets is said once', () => {
  const { assumed } = told('en', {}, cast('holy smite', {}, ['Ogre', 'Orc']));
  expect(assumed).toEqual([expect.stringMatching(/^Assumed for Ogre and Orc: .*not good/)]);
});

test('an attack roll is made against AC', () => {
  const { checks } = told('en', { ac: { touch: 8 } }, cast('acid arrow', { attack: 2 }));
  expect(checks[0].line).toBe('Attack roll (Ogre): 2 + 5 = 7 against AC 8, miss');
});

test('a status gives hit points and resistances', () => {
  const { status } = told('en', { hp: 30, resist: { cold: 5 } }, { do: 'damage', targets: ['Ogre'], amount: 4 });
  expect(Object.fromEntries(status.sections[0].rows.map(({ label, value }) => [label, value]))).toMatchObject({
    'Hit points': '26/30',
    Resistances: 'cold 5',
  });
});

test('an operation has its length and its condition', () => {
  const operation = { kind: 'condition', conditions: ['entangled'], rounds: 2, if: { damaged: true } };
  expect([en, fr].map((wording) => plain(wording.operation(operation)))).toEqual([
    'Conditions: entangled (for 2 rounds, if damaged)',
    'États : enchevêtré (pendant 2 rounds, si dégâts subis)',
  ]);
});

test.for([en, fr])('every operation of the catalogue has a whole line in $lang', { timeout: 30_000 }, (wording) => {
  const lines = catalogue.all().flatMap((spell) => spell.mechanics?.map((one) => wording.operation(one, spell)) ?? []);
  expect(lines.flatMap((line) => fault(line, wording.lang) ?? [])).toEqual([]);
});

test('every trait that the catalogue asks about has a name', () => {
  const predicates = catalogue.all().flatMap(({ mechanics = [] }) => mechanics.flatMap((one) => [one.if, one.unless]));
  const traits = new Set(predicates.flatMap((one) => [...(one?.is ?? []), ...(one?.isNot ?? [])]));
  expect([...traits].filter((id) => en.name.trait(id) === id || fr.name.trait(id) === id)).toEqual([]);
});

test('a cloud that outlasts its nausea does not claim it for its whole duration', () => {
  const { rows, happenings } = told('en', {}, cast('stinking-cloud', { save: 1, duration: 2 }));
  expect(rows).toEqual(['Ogre: nauseated, 3 rounds']);
  expect(happenings.map(plain)).toEqual(['Stinking Cloud is on Ogre for 9 rounds.']);
});

test('a dying caster is told to be healed', () => {
  const ogre = { hp: 10, abilities: { cha: 12 }, classes: [{ class: 'sorcerer', level: 1 }] };
  const { notes } = told(
    'en',
    ogre,
    { do: 'damage', targets: ['Ogre'], amount: 12 },
    { do: 'cast', who: 'Ogre', spell: 'shield' },
  );
  expect(notes).toEqual(['This creature is unconscious, below 0 hit points. Heal it first.']);
});

test('under two minutes, time is counted in rounds', () => {
  expect([10, 15, 20].map((rounds) => plain(en.duration(rounds)))).toEqual(['1 minute', '15 rounds', '2 minutes']);
});

test('a new effect gives what was rolled or chosen for it', () => {
  // 1d6 + 4 at caster level 9.
  const ray = told('en', {}, cast('ray-of-enfeeblement', { save: 1, bonus: 3 }));
  expect(plain(ray.happenings.join())).toContain('(Strength −7)');
  expect(told('fr', {}, { ...cast('resist-energy'), version: 'cold' }).happenings.join()).toContain('(froid)');
});

test('a roll to confirm is not taken for another ray', () => {
  const { checks } = told('en', { ac: { total: 10, touch: 10 } }, cast('acid-arrow', { attack: [20, 2] }));
  expect(checks.map(({ label, verdict }) => `${label}: ${verdict}`)).toEqual([
    'Attack roll (Ogre): hit',
    'Roll to confirm the critical hit (Ogre): failed',
  ]);
});
