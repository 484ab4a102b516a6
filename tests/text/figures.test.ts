import { expect, test } from 'vitest';
import { catalogue, createTable, createWording } from '../../src/index.ts';

test('dice that are not dealt on landing say so', () => {
  const odo = { id: 'odo', abilities: { int: 16 }, classes: [{ class: 'wizard', level: 5 }] };
  const table = createTable({ rules: 'slotless', creatures: [odo] });
  const damageOf = (spell: string) => {
    const { step, result } = table.decide({ do: 'cast', who: 'odo', spell });
    return createWording('en', catalogue).result(step, result).figures.at(-1)?.value;
  };
  expect([damageOf('fireball'), damageOf('explosive-runes')]).toEqual(['5d6', '6d6 (later or every round)']);
});
