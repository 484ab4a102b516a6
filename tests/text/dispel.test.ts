import { expect, test } from 'vitest';
import { catalogue, createTable, createWording } from '../../src/index.ts';

/** The example of the spell's page: caster level 7 against stoneskin (DC 23) and fly (DC 17). */
function dispelWith(die: number) {
  const maeva = { id: 'maeva', abilities: { cha: 18 }, classes: [{ class: 'sorcerer', level: 7 }] };
  const table = createTable({ rules: 'standard', creatures: [maeva, { id: 'tam' }] });
  table.play({ do: 'receive', spell: 'stoneskin', casterLevel: 12, targets: ['tam'] });
  table.play({ do: 'receive', spell: 'fly', casterLevel: 6, targets: ['tam'] });
  const { step, result, state } = table.decide({
    do: 'cast',
    who: 'maeva',
    spell: 'dispel-magic',
    targets: ['tam'],
    dice: { dispel: die },
  });
  const { checks, targets } = createWording('en', catalogue, state).result(step, result);
  return [checks[0]?.verdict, targets[0]?.value];
}

test('a dispel says what it ended, and why a roll under the DC shown passed', () => {
  expect(dispelWith(16)).toEqual(['passed', 'loses Stoneskin']);
  expect(dispelWith(12)).toEqual(['passed (against weaker effects only)', 'loses Fly']);
  expect(dispelWith(9)).toEqual(['failed', 'nothing is dispelled']);
});
