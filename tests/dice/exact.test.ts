import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import type { Check, Dice, Judged } from '../../src/engine/dice/dice.ts';
import { convolved, mapped, meanOf, mixed, sumOfDice } from '../../src/engine/dice/distribution.ts';
import { enumerate, TooComplex } from '../../src/engine/dice/enumerate.ts';
import { approximate, fractionOf, fractionsOver, sumOf } from '../../src/engine/dice/fraction.ts';

describe('distributions', () => {
  it('counts 3d6 as the tables do', () => {
    const { ways, outOf } = sumOfDice(3, 6);
    expect(ways.map(Number)).toEqual([0, 0, 0, 1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]);
    expect(outOf).toBe(216n);
  });

  it('sums any dice as adding them one by one does', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 1, max: 20 }), (count, sides) => {
        const die = { ways: [0n, ...Array(sides).fill(1n)], outOf: BigInt(sides) };
        expect(sumOfDice(count, sides)).toEqual(
          Array(count)
            .fill(die)
            .reduce(convolved, { ways: [1n], outOf: 1n }),
        );
      }),
    );
  });

  it('mixes a d4 with its half', () => {
    const d4 = sumOfDice(1, 4);
    const both = mixed([
      [{ ways: 3n, outOf: 4n }, d4],
      [{ ways: 1n, outOf: 4n }, mapped(d4, (sum) => sum >> 1)],
    ]);
    expect(both.ways.map(fractionsOver(both.outOf))).toEqual(['1/16', '5/16', '1/4', '3/16', '3/16']);
    expect(fractionOf(meanOf(both))).toBe('17/8');
  });
});

describe('fractions', () => {
  it('are in lowest terms, by either method', () => {
    const product = (most: number) =>
      fc
        .array(fc.constantFrom(2n, 6n, 7n, 20n, 97n, 100n), { maxLength: most, size: 'max' })
        .map((dice) => dice.reduce((a, b) => a * b, 1n));
    fc.assert(
      fc.property(product(80), fc.bigInt(0n, 50n), product(80), (factor, times, outOf) => {
        const expected = new Fraction(factor * times, outOf).toFraction();
        expect(fractionsOver(outOf)(factor * times)).toBe(expected);
        expect(fractionOf({ ways: factor * times, outOf })).toBe(expected);
      }),
    );
  });

  it('become numbers even when their terms are too long for one', () => {
    expect(approximate(`${3n * 10n ** 400n + 1n}/${4n * 10n ** 400n}`)).toBe(0.75);
  });
});

describe('enumeration', () => {
  const atLeast = (needs: number, taken?: number): Check<boolean, Judged> => ({
    id: 'check',
    sides: 20,
    taken,
    judge: (face) => face >= needs,
    report: (face) => ({ passed: face >= needs }),
  });
  const chances = (branches: ReturnType<typeof enumerate>) =>
    branches.map((branch) => [branch.value, fractionOf(branch)]);

  it('branches by verdict, and only on the checks that are reached', () => {
    const rules = (dice: Dice<Judged>) =>
      !dice.roll(atLeast(6)) ? 'first' : dice.roll(atLeast(17)) ? 'both' : 'second';
    expect(chances(enumerate(rules))).toEqual([
      ['first', '1/4'],
      ['second', '3/5'],
      ['both', '3/20'],
    ]);
  });

  it('does not branch on a face that is taken, a check that is not heeded, or a sum', () => {
    const rules = (dice: Dice<Judged>) => [
      dice.roll(atLeast(11, 10)),
      dice.roll(atLeast(5)),
      dice.sum({ id: 'damage', count: 9, sides: 6 }),
    ];
    expect(chances(enumerate(rules, { heeds: () => false }))).toEqual([[[false, true, 9], '1']]);
  });

  it('splits a sum on request', () => {
    const branches = enumerate((dice) => dice.sum({ id: 'duration', count: 2, sides: 6 }), { splits: () => true });
    expect(chances(branches)[5]).toEqual([7, '1/6']);
    expect(fractionOf(sumOf(branches))).toBe('1');
  });

  it('refuses an explosion', () => {
    const rules = (dice: Dice<Judged>) => Array.from({ length: 40 }, () => dice.roll(atLeast(11)));
    expect(() => enumerate(rules)).toThrow(TooComplex);
  });
});
