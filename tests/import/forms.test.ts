import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createTable } from '../../src/index.ts';
import { sheetOf } from './samples.ts';

const file = (name) => readFileSync(new URL(`forms/${name}`, import.meta.url));

/** An expected list holds at least its items, in any order. */
function partOf(expected) {
  if (Array.isArray(expected)) return expect.arrayContaining(expected.map(partOf));
  if (typeof expected !== 'object') return expected;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, partOf(value)])),
  );
}

it.each(Object.entries(JSON.parse(file('expected.json').toString())))('reads %s', (name, { creature = {}, cast }) => {
  const sheet = sheetOf(file(name));
  expect(sheet).toEqual(partOf(creature));
  if (!cast) return;
  const item = sheet.items?.find((own) => own.spell === cast.spell)?.id;
  const table = createTable({ rules: 'standard', creatures: [sheet] });
  expect(table.cast({ who: sheet.id, spell: cast.spell, item })).toEqual(partOf(cast.expect));
});
