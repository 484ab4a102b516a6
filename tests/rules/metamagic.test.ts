/** Metamagic from beyond the Core Rulebook. */
import { expect, test } from 'vitest';
import { caster, effortless, TAM } from './game.ts';

const FEATS = ['reach-spell', 'encouraging-spell', 'fleeting-spell'];
const cleric = () => effortless(caster('cleric', 7, {}, { feats: FEATS }), TAM);

test.each([
  [1, 25 + 5 * 3],
  [2, 100 + 10 * 7],
  [3, 400 + 40 * 7],
])('Reach Spell takes a touch %i steps further, for as many levels', (steps, rangeFeet) => {
  const { spell } = cleric().cast('cure-light-wounds', { metamagic: Array(steps).fill('reach-spell') });
  expect(spell).toMatchObject({ effectiveLevel: 1 + steps, rangeFeet });
});

test('a touch that has become a ray is not held when it misses', () => {
  const { cast, status } = cleric();
  const missed = { targets: [{ id: 'tam', touch: 'miss' }] };
  cast('inflict-light-wounds', missed);
  expect(status().heldCharge).toBe('inflict-light-wounds');
  cast('inflict-light-wounds', { ...missed, metamagic: ['reach-spell'] });
  expect(status().heldCharge).toBeUndefined();
});

test('Encouraging Spell adds 1 to morale bonuses alone', () => {
  const { cast, status } = cleric();
  for (const spell of ['bless', 'shield-of-faith']) cast(spell, { metamagic: ['encouraging-spell'], targets: ['tam'] });
  expect(status('tam').bonuses).toMatchObject({ attack: 2, ac: 3 });
});

test('Fleeting Spell halves the duration, and lets the spell be dismissed', () => {
  const { cast, play, status } = cleric();
  expect(cast('prayer', { metamagic: ['fleeting-spell'], targets: ['tam'] }).spell?.durationRounds).toBe(3);
  expect(status('tam').running[0]?.roundsLeft).toBe(3);
  expect(play('dismiss', { source: 'prayer' }).outcome).toBe('done');
});
