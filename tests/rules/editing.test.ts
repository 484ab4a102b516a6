/** What an edited sheet does to the day so far. */
import { expect, test } from 'vitest';
import { caster, scores, standard } from './game.ts';

const owning = (item: object) => caster('wizard', 5, {}, { items: [{ id: 'it', ...item }] });
const wand = { kind: 'wand', spell: 'shield' };
const rod = { kind: 'rod', metamagic: 'extend-spell' };
const staff = { kind: 'staff', spells: ['shield'] };

test.each([
  ['a wand counted anew', wand, 30, { ...wand, uses: 20 }, 20],
  ['a wand counted higher', { ...wand, uses: 20 }, 5, wand, 50],
  ['an unchanged wand', { ...wand, uses: 20 }, 5, { ...wand, uses: 20 }, 15],
  ['a wand that spells out its 50 charges', wand, 30, { ...wand, uses: 50 }, 20],
  ['a renamed wand', wand, 30, { ...wand, name: 'Ash', casterLevel: 3 }, 20],
  ['a wand of another spell', wand, 30, { ...wand, spell: 'fly' }, 50],
  ['a potion in place of a scroll', { ...wand, kind: 'scroll' }, 1, { ...wand, kind: 'potion' }, 1],
  ['a staff with one more spell', staff, 4, { ...staff, spells: ['fly', 'shield'] }, 6],
  ['a staff of other spells', staff, 4, { ...staff, spells: ['fly'] }, 10],
  ['one more use a day', { kind: 'counter', uses: 3 }, 2, { kind: 'counter', uses: 4 }, 2],
  ['another rod', rod, 2, { ...rod, metamagic: 'empower-spell' }, 3],
  ['a pearl of another level', { kind: 'pearl', spellLevel: 1 }, 1, { kind: 'pearl', spellLevel: 2 }, 1],
])('uses left after an edit: %s', (_, old, times, item, left) => {
  const { play, status } = standard(owning(old));
  expect(play('use', { item: 'it', times }).outcome).toBe('done');
  play('edit', { creature: owning(item) });
  expect(status().items).toMatchObject([{ left }]);
});

test.each([
  ['a lower score', caster('wizard', 5, {}, scores(12)), ['fireball']],
  ['another class', { ...caster('sorcerer', 5), id: 'wizard' }, ['shield', 'shield', 'fireball']],
  ['another list', caster('wizard', 5, { prepared: ['fireball', 'shield'] }), ['shield']],
  ['a new level', caster('wizard', 6), []],
])('an edit names each prepared spell that it drops: %s', (_, creature, spells) => {
  const { play } = standard(caster('wizard', 5, { prepared: ['shield', 'shield', 'fireball'] }));
  expect(play('edit', { creature }).happenings ?? []).toEqual(
    spells.map((spell) => ({ kind: 'unprepared', who: 'wizard', spell })),
  );
});
