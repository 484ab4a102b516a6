import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../src/catalogue/index.ts';
import { total } from '../../src/engine/result/terms.ts';
import { apply } from '../../src/engine/state/apply.ts';
import { InputError } from '../../src/engine/table/input-error.ts';
import type { Played } from '../../src/engine/table/play-step.ts';
import { Table } from '../../src/engine/table/table.ts';
import { chanceFrom } from './chance.ts';
import { open, standard, TAM } from './game.ts';
import { randomStep, randomTable } from './random-steps.ts';

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Steps of every kind. Anything thrown but an `InputError` fails the test. */
function* randomPlay(games: number): Generator<{ table: Table; played: Played }> {
  for (let seed = 0; seed < games; seed++) {
    const chance = chanceFrom(seed);
    const table = open({ ...randomTable(chance), seed });
    for (let index = 0; index < 80; index++) {
      let played: Played;
      try {
        played = table.decide(randomStep(chance, table) as never);
      } catch (error) {
        if (error instanceof InputError) continue;
        throw error;
      }
      yield { table, played };
      table.keep(played);
    }
  }
}

/** Every key and value at any depth, with the object that holds it. */
function* entries(value: unknown): Generator<[string, unknown, Record<string, unknown>]> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    yield [key, inner, value as Record<string, unknown>];
    yield* entries(inner);
  }
}

describe('in random play', { timeout: 120_000 }, () => {
  test('a refusal changes nothing and rolls nothing', () => {
    const reasons = new Set();
    for (const { table, played } of randomPlay(40)) {
      if (played.result.outcome !== 'refused') continue;
      reasons.add(played.result.reason);
      expect([played.events, played.faces, played.result.checks, played.state === table.state]).toEqual([
        [],
        [],
        [],
        true,
      ]);
    }
    expect(reasons.size).toBeGreaterThan(25);
  });

  test('every number is finite, and the terms sum to their total', () => {
    const faults = [];
    let totals = 0;
    for (const { played } of randomPlay(40)) {
      for (const [key, value, holder] of entries([played.result, played.events])) {
        if (typeof value !== 'number') continue;
        const terms = holder[`${key}Terms`] as { value: number; when?: object; beatenBy?: object }[] | undefined;
        const sum = terms?.reduce((sum, term) => sum + (term.when || term.beatenBy ? 0 : term.value), 0);
        if (terms) totals++;
        if (!Number.isFinite(value) || (sum ?? value) !== value) faults.push([key, played.step]);
      }
    }
    expect(faults).toEqual([]);
    expect(totals).toBeGreaterThan(1000);
  });

  test('a step’s events, through JSON, give its state', () => {
    for (const { table, played } of randomPlay(15))
      if (played.events.length > 0) expect(throughJson(played.events).reduce(apply, table.state)).toEqual(played.state);
  });

  test('two short waits equal one', () => {
    const chance = chanceFrom(0);
    for (const { table } of randomPlay(8)) {
      const [first, second] = [0, 0].map(() => chance.one([1, 9, 599, 7000])) as [number, number];
      const [twice, once] = [[first, second], [first + second]].map((waits) => {
        const copy = new Table(table.state, { spells: catalogue, roll: () => 1 });
        for (const rounds of waits) copy.play({ do: 'wait', rounds });
        return copy.state.creatures.map(({ id }) => copy.status(id));
      });
      expect(twice).toEqual(once);
    }
  });
});

describe('stacking', { timeout: 60_000 }, () => {
  const bonus = fc.record({
    source: fc.constantFrom('a', 'b', 'c'),
    type: fc.constantFrom('untyped', 'circumstance', 'dodge', 'racial', 'morale', 'luck'),
    value: fc.integer({ min: -5, max: 5 }),
  });
  type Bonus = { source: string; type: string; value: number };

  /** S12, written apart from the engine. */
  function expected(bonuses: Bonus[]): number {
    const groups = new Map<string, number[]>();
    bonuses.forEach(({ source, type, value }, index) => {
      const free = value > 0 && (type === 'dodge' || type === 'racial');
      const key = free ? `${index}` : type === 'untyped' || type === 'circumstance' ? type + source : type;
      groups.set(key, [...(groups.get(key) ?? []), value]);
    });
    return [...groups.values()].reduce((sum, values) => sum + Math.max(0, ...values) + Math.min(0, ...values), 0);
  }

  test('totals follow S12, in any order', () => {
    const orders = fc
      .array(bonus, { maxLength: 12, size: 'max' })
      .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
    const property = fc.property(orders, (both) => {
      for (const bonuses of both) {
        const { play, status } = standard(TAM);
        for (const { source, ...rest } of bonuses)
          play('effect', { targets: ['tam'], source, bonuses: [{ to: 'ac', ...rest }] });
        expect([status().bonuses.ac, total(status().bonusTerms.ac ?? [])]).toEqual([0, 0].map(() => expected(both[0])));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  const fixed = catalogue
    .all()
    .filter(
      ({ mechanics, duration }) =>
        mechanics?.some(({ kind, if: only }) => kind === 'bonus' && !only) &&
        !mechanics.some(({ value }) => value?.sides) &&
        duration.kind !== 'instantaneous',
    );

  function bonusesAfter(spells: string[]) {
    const { receive, status } = standard({ id: 'tam', hitDice: 50 } as typeof TAM);
    for (const spell of spells) receive(spell, 'tam');
    return status().bonuses;
  }

  test('a spell cast twice gives no more than once', () => {
    expect(fixed.length).toBeGreaterThan(80);
    for (const { id } of fixed) expect(bonusesAfter([id, id]), id).toEqual(bonusesAfter([id]));
  });

  test('the order of spells changes no total, unless one stops or ends another', () => {
    const chance = chanceFrom(2);
    const plain = fixed
      .filter(
        ({ mechanics }) =>
          !mechanics.some(
            ({ kind, of }) =>
              ['opposite', 'version', 'ward', 'cure', 'suppress', 'death'].includes(kind) || of === 'polymorph',
          ),
      )
      .filter(({ descriptors }) => !descriptors.includes('light'));
    for (let run = 0; run < 200; run++) {
      const spells = chance.some(plain, 8).map(({ id }) => id);
      expect(bonusesAfter(chance.some(spells, 8)), `${spells}`).toEqual(bonusesAfter(spells));
    }
  });
});
