import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import {
  catalogue,
  choicesOf,
  createTable,
  createWording,
  type Setup,
  type SheetInput,
  type StepInput,
} from '../../src/index.ts';
import { successesInFull, total } from './reference.ts';

/** +12 against the DC 25 of *cone of cold*, which tires by 2. */
const wizard: SheetInput = { id: 'ysolde', abilities: { int: 16 }, classes: [{ class: 'wizard', level: 9 }] };
const armored: SheetInput = { ...wizard, armor: { weight: 'light', spellFailure: 10 } };
const cone = { who: 'ysolde', spell: 'cone-of-cold' };

function tableOf(sheet: SheetInput, steps: StepInput[] = [], setup: Partial<Setup> = {}) {
  const table = createTable({ rules: 'slotless', creatures: [sheet], ...setup });
  for (const step of steps) table.play(step);
  return table;
}

describe('odds', { timeout: 60_000 }, () => {
  it.each<[string, object, Partial<Setup>]>([
    ['until all hope is gone', {}, {}],
    ['with a 20 that always casts', {}, { rulings: { naturalTwentyCasts: true } }],
    ['while fatigue may clear between incantations', { extend: 2 }, { rulings: { recoveryMinutes: 6 } }],
    ['through sleepless nights', { extend: 4, distractions: [{ kind: 'hail' }] }, {}],
  ])('follow a long run %s', (_, fields, setup) => {
    const table = tableOf(armored, [], setup);
    const of = { ...cone, ...fields };
    expect(table.play({ do: 'odds', of, attempts: 30 }).successes).toEqual(
      successesInFull(table.state, Array(30).fill({ ...of, do: 'cast' })),
    );
  });

  it('serve 200 attempts with progress, and refuse more', () => {
    const table = tableOf(armored);
    const reports: number[] = [];
    table.onProgress = (done) => reports.push(done);
    const { successes = [] } = table.play({ do: 'odds', of: { ...cone, extend: 2 }, attempts: 200 });
    expect([successes.length, total(successes), reports.at(-1)]).toEqual([201, '1', 1]);
    expect(() => table.play({ do: 'odds', of: cone, attempts: 201 })).toThrow(/200/);
  });

  it('follow a long casting to its end in a fight', () => {
    const table = tableOf(wizard, [{ do: 'initiative', order: ['ysolde'] }]);
    expect(table.play({ do: 'odds', of: { ...cone, extend: 1 } }).outcomes?.cast).toBe('1/2');
  });

  it('follow each of many targets alone', () => {
    const orcs = Array.from({ length: 60 }, (_, index) => ({ id: `orc-${index}`, spellResistance: 15 }));
    const table = createTable({ rules: 'slotless', creatures: [wizard, ...orcs] });
    const of = { who: 'ysolde', spell: 'fireball', targets: orcs.map(({ id }) => id) };
    // +9 against 15, then +0 against DC 16.
    expect(table.play({ do: 'odds', of, attempts: 20 }).targetOdds?.map(({ ifCast }) => ifCast)).toEqual(
      Array(60).fill({ resisted: '1/4', saved: '3/16', affected: '9/16' }),
    );
  });

  it('give the refusal of a cast, and are plain JSON that changes nothing', () => {
    const table = tableOf(wizard);
    expect(table.play({ do: 'odds', of: { who: 'ysolde', spell: 'wish' } })).toMatchObject({
      outcome: 'refused',
      reason: 'level-too-high',
    });
    const { result, events } = table.decide({ do: 'odds', of: cone, attempts: 3 });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(events).toEqual([]);
  });

  it('refuse a question that is too heavy', () => {
    const table = tableOf(wizard);
    // Every casting leaves three rolled penalties on the caster.
    const of = { who: 'ysolde', spell: 'touch-of-idiocy', targets: ['ysolde'] };
    expect(() => table.play({ do: 'odds', of, attempts: 50 })).toThrow(/too long/);
  });
});

describe('plans', { timeout: 60_000 }, () => {
  it('list each choice with its price, sleepless nights included', () => {
    const { choices, sure } = choicesOf(tableOf(wizard).state, cone, catalogue);
    expect(choices[0]).toMatchObject({
      extend: 0,
      rounds: 1,
      chance: '2/5',
      mishap: '1/20',
      fatigue: 2,
      tiring: '4/5',
    });
    expect(sure).toMatchObject({ waitRounds: 0, extend: 2, take10: true, rounds: 25 });
    // 15,625 rounds: +12 for the steps, and −8 for a night without sleep.
    expect(choices.find(({ extend }) => extend === 6)).toMatchObject({
      chance: '3/5',
      sleeplessNights: 1,
      sleepDebt: 8,
    });
  });

  it('start so that fatigue clears just as the incantation ends', () => {
    const table = tableOf(wizard, [
      { do: 'correct', who: 'ysolde', fatigue: 15 },
      { do: 'wait', rounds: 540 },
    ]);
    expect(table.play({ do: 'plan', of: cone, withinRounds: 60 })).toMatchObject({
      probability: '1',
      first: { waitRounds: 35, extend: 2, take10: true },
    });
  });

  it('take 10 again and again when only armour can fail', () => {
    const plan = tableOf(armored).play({ do: 'plan', of: { who: 'ysolde', spell: 'fireball' }, withinRounds: 100 });
    expect(plan).toMatchObject({ probability: `${10n ** 100n - 1n}/${10n ** 100n}`, optimal: true });
    expect(plan.sure).toBeUndefined();
  });

  it('do no worse with more time, and say when the search was narrower', () => {
    const table = tableOf(armored);
    const of = { ...cone, distractions: [{ kind: 'defensive' }] } as const;
    const plans = [100, 5000, 1e9].map((withinRounds) => table.play({ do: 'plan', of, withinRounds }));
    const [short = '', long = '', endless = ''] = plans.map(({ probability }) => probability);
    expect([new Fraction(long).gt(short), new Fraction(endless).gte(long)]).toEqual([true, true]);
    expect(plans.map(({ optimal }) => optimal)).toEqual([true, false, false]);
  });

  it('need the slotless rules', () => {
    const table = tableOf(wizard, [], { rules: 'standard' });
    expect(table.play({ do: 'plan', of: cone, withinRounds: 5 }).reason).toBe('wrong-rules');
  });
});

describe('in words', () => {
  const said = (lang: 'en' | 'fr', asked: StepInput) => {
    const table = tableOf(armored);
    const { step, result } = table.decide(asked);
    return createWording(lang, catalogue, table.state)
      .explain(step, result)
      .replace(/[^\S\n]+/g, ' ');
  };

  it('give percentages, and never round to certainty', () => {
    expect(said('en', { do: 'odds', of: cone })).toContain('Cast: 36%');
    expect(said('en', { do: 'odds', of: cone })).toContain('Casting check: 40% (+12 against DC 25, 13 or more)');
    expect(said('fr', { do: 'odds', of: cone, attempts: 2 })).toContain('Exactement 2 : 9,7 %');
    expect(said('en', { do: 'plan', of: { who: 'ysolde', spell: 'fireball' }, withinRounds: 9 })).toContain(
      'Chance of success: > 99.9%',
    );
  });

  it('lay out the choices', () => {
    expect(said('fr', { do: 'plan', of: cone, withinRounds: 9 })).toContain(
      '2 paliers, en faisant 10 2 minutes 5 rounds 90 % 0 % +2 (90 %)',
    );
  });
});
