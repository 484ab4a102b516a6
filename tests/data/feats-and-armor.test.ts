import { expect, test } from 'vitest';
import { ARMORS, SHIELDS } from '../../src/engine/data/armor.ts';
import { FEATS } from '../../src/engine/data/feats.ts';
import { METAMAGIC } from '../../src/engine/data/metamagic.ts';

test.each([
  [0, ['heighten', 'merciful']],
  [1, ['enlarge', 'extend', 'silent', 'still', 'intensified', 'piercing', 'intuitive', 'logical', 'rime']],
  [2, ['empower', 'persistent', 'sickening', 'fearsome']],
  [3, ['maximize', 'widen', 'dazing', 'echoing']],
  [4, ['quicken']],
  [5, ['ascendant']],
])('metamagic adds %i levels for %j', (adjustment, words) => {
  for (const word of words) expect(METAMAGIC[`${word}-spell`].adjustment, word).toBe(adjustment);
});

test.each([
  ['silent-spell', 'verbal'],
  ['still-spell', 'somatic'],
  ['intuitive-spell', 'thought'],
  ['logical-spell', 'emotion'],
])('%s removes the %s component alone', (id, component) => {
  expect(METAMAGIC[id].removes).toEqual([component]);
});

test('Combat Casting helps when defensive, grappled or pinned, and nowhere else', () => {
  expect(FEATS['combat-casting'].bonuses).toEqual([
    { to: 'concentration', value: 4, distractions: ['defensive', 'grappled', 'pinned'] },
  ]);
});

test.each([
  ['spell-focus', 'saveDc', 1],
  ['elemental-focus', 'saveDc', 1],
  ['spell-penetration', 'spellPenetration', 2],
])('%s and its greater form give an untyped bonus, so that they stack', (id, to, value) => {
  for (const each of [id, `greater-${id}`]) expect(FEATS[each].bonuses).toEqual([{ to, value }]);
});

test('Magical Knack gives a trait bonus of 2 to one class, up to Hit Dice', () => {
  expect(FEATS['magical-knack']).toMatchObject({
    choice: 'class',
    bonuses: [{ to: 'casterLevel', value: 2, type: 'trait', upToHitDice: true }],
  });
});

test('no two traits add up on concentration', () => {
  const bonuses = Object.values(FEATS).flatMap((feat) => (feat.trait && feat.bonuses) || []);
  const types = bonuses.filter(({ to }) => to === 'concentration').map(({ type }) => type);
  expect(new Set(types)).toEqual(new Set(['trait']));
});

test.each([
  ['padded', 'light', 5],
  ['leather', 'light', 10],
  ['studded-leather', 'light', 15],
  ['chain-shirt', 'light', 20],
  ['hide', 'medium', 20],
  ['scale-mail', 'medium', 25],
  ['chainmail', 'medium', 30],
  ['breastplate', 'medium', 25],
  ['splint-mail', 'heavy', 40],
  ['banded-mail', 'heavy', 35],
  ['half-plate', 'heavy', 40],
  ['full-plate', 'heavy', 35],
])('%s is %s armour with a spell failure of %i', (id, weight, spellFailure) => {
  expect(ARMORS[id]).toMatchObject({ weight, spellFailure });
});

test('shields have the spell failure of the Core Rulebook, and one is a tower shield', () => {
  const ids = ['buckler', 'light-wooden-shield', 'heavy-steel-shield', 'tower-shield'];
  expect(ids.map((id) => SHIELDS[id].spellFailure)).toEqual([5, 5, 15, 50]);
  expect(Object.keys(SHIELDS).filter((id) => SHIELDS[id].tower)).toEqual(['tower-shield']);
});
