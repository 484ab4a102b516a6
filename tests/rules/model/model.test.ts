import { expect, test } from 'vitest';
import { evening } from './evening.ts';

/** A longer search: `EVENINGS=3000 npx vitest run tests/rules/model`. */
const EVENINGS = Number(process.env.EVENINGS ?? 100);
const SHARED = ['begun', 'cast', 'disrupted', 'spoiled', 'refused', 'passed', 'done'];

test.each([
  ['standard', SHARED],
  ['slotless', [...SHARED, 'fizzled', 'strained', 'mishap', 'forgotten']],
] as const)(
  'the engine agrees with an independent model on random %s evenings',
  (rules, outcomes) => {
    const seen = new Set();
    for (let seed = 0; seed < EVENINGS; seed++) {
      for (const { step, expected, play } of evening(seed, rules, 50)) {
        const actual = play();
        expect(actual, `seed ${seed}: ${JSON.stringify(step)}`).toMatchObject(expected);
        seen.add(actual.result.outcome);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining([...outcomes]));
  },
  600_000,
);
