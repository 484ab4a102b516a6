import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { type CastOptions, catalogue, SequenceOdds, type Step, spellChances } from '../../src/index.ts';
import { bestPlanInFull, successesInFull, text, total, ZERO } from './reference.ts';
import { runs, situations, tableFor } from './situations.ts';

const anyRules = situations(fc.constantFrom('slotless', 'slotless', 'slotless', 'standard'));
const meanOf = (chances: readonly string[]) =>
  text(chances.reduce((sum, chance, count) => sum.add(new Fraction(chance).mul(count)), ZERO));

describe('merging states changes no figure', { timeout: 300_000 }, () => {
  it('over repeated attempts', () => {
    fc.assert(
      fc.property(anyRules, (situation) => {
        const { table, cast, of } = tableFor(situation);
        const rolled = of.targets !== undefined || of.spell === 'shield';
        const attempts = rolled ? (['ray-of-enfeeblement', 'enervation'].includes(of.spell) ? 2 : 4) : 8;
        const odds = table.play({ do: 'odds', of, attempts });
        fc.pre(odds.outcome !== 'refused');
        const expected = successesInFull(table.state, Array(attempts).fill(cast));
        expect(odds.successes).toEqual(expected);
        expect(odds.mean).toBe(meanOf(expected));
        expect(total(odds.successes ?? [])).toBe('1');
        expect(total(Object.values(odds.outcomes ?? {}))).toBe('1');
      }),
      runs(200),
    );
  });

  it('over casts, waits and rests', () => {
    const pause = fc.constantFrom<Step<'wait' | 'rest'>>(
      { do: 'wait', rounds: 4 },
      { do: 'wait', minutes: 59 },
      { do: 'wait', days: 1 },
      { do: 'rest', hours: 3 },
    );
    fc.assert(
      fc.property(anyRules, pause, pause, (situation, first, second) => {
        const { table, cast } = tableFor(situation);
        fc.pre(cast.spell !== 'ray-of-enfeeblement');
        const steps = [cast, first, cast, second, cast];
        const odds = new SequenceOdds(table.state, steps, catalogue);
        const expected = successesInFull(table.state, steps);
        expect(odds.distribution('cast')).toEqual(expected);
        expect(odds.expected('cast')).toBe(meanOf(expected));
        expect(total(Object.values(odds.outcomes(4)))).toBe('1');
      }),
      runs(100),
    );
  });

  it('in a plan, whose first choice keeps its promise', () => {
    fc.assert(
      fc.property(situations(fc.constant('slotless')), fc.integer({ min: 0, max: 13 }), (situation, withinRounds) => {
        const { table, cast, of } = tableFor({ ...situation, of: { ...situation.of, targets: undefined } });
        const plan = table.play({ do: 'plan', of, withinRounds });
        const best = bestPlanInFull(table.state, { ...cast, bondedObject: false }, withinRounds);
        expect(plan.probability ?? '0').toBe(best.probability);
        if (plan.first) expect(best.after(plan.first)).toBe(best.probability);
      }),
      runs(60),
    );
  });

  it('in a list of spells', () => {
    const some = catalogue.all().filter((_, index) => index % 9 === 0);
    fc.assert(
      fc.property(anyRules, (situation) => {
        const { table, of } = tableFor(situation);
        const { who, distractions, extend, metamagic } = of;
        const castOptions: CastOptions = { who, distractions, extend, metamagic };
        const alone = some.map(({ id }) => table.play({ do: 'odds', of: { ...castOptions, spell: id } }));
        expect(spellChances(table.state, castOptions, some, catalogue)).toEqual(
          alone.map(({ outcomes }) => outcomes ?? { refused: '1' }),
        );
      }),
      runs(25),
    );
  });
});
