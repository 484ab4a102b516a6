import { expect, test } from 'vitest';
import { merge } from '../../src/web/drafts/merge.ts';

const wizard = (level, spells) => ({ id: 'odo', classes: [{ class: 'wizard', level, spells }] });

test('changes to different fields of one class are both kept', () => {
  expect(merge(wizard(5, ['shield']), wizard(6, ['shield']), wizard(5, ['shield', 'fly']))).toEqual({
    value: wizard(6, ['shield', 'fly']),
    conflicts: [],
  });
});

test('a list keeps what either side added, and loses what either removed', () => {
  expect(merge(['a', 'b', 'b'], ['a', 'b', 'c'], ['b', 'b', 'd']).value).toEqual(['b', 'c', 'd']);
});

test('figures are merged by their place', () => {
  expect(merge([0, 1, 1], [0, 2, 1], [0, 1, 3]).value).toEqual([0, 2, 3]);
});

test('where both sides changed one thing, ours is kept and the place is named', () => {
  expect(merge(wizard(5, []), wizard(7, []), wizard(6, ['fly']))).toEqual({
    value: wizard(7, ['fly']),
    conflicts: [['classes', 'wizard', 'level']],
  });
});

test('an item changed here and removed there is a conflict', () => {
  expect(merge([{ id: 'wand', uses: 50 }], [{ id: 'wand', uses: 20 }], []).conflicts).toEqual([['wand']]);
});
