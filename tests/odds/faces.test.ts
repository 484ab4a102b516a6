import type Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { approximate, createTable, type FieldsOf, type SheetInput, type StepInput, Table } from '../../src/index.ts';
import { add, everyFace, record, text, total, ZERO } from './reference.ts';

const evoker: SheetInput = {
  id: 'evoker',
  abilities: { int: 14 },
  feats: ['empower-spell', 'maximize-spell'],
  skills: { spellcraft: 30 },
  classes: [{ class: 'wizard', level: 5, school: 'evocation', opposed: ['enchantment', 'necromancy'] }],
};
const armored: SheetInput = { ...evoker, id: 'armored', armor: { weight: 'light', spellFailure: 15 } };
const lich: SheetInput = { id: 'lich', abilities: { int: 20 }, classes: [{ class: 'wizard', level: 9 }] };
const foes: SheetInput[] = [
  { id: 'drow', spellResistance: 14, saves: { reflex: 3 } },
  { id: 'imp', spellResistance: 9, saves: { reflex: 30 } },
];

function tableAfter(...steps: StepInput[]) {
  const table = createTable({ rules: 'slotless', creatures: [evoker, armored, lich, ...foes] });
  for (const step of steps) table.play(step);
  return table;
}

describe('the odds agree with typing every face', { timeout: 120_000 }, () => {
  it('through a distraction, armour and the casting check', () => {
    const table = tableAfter({ do: 'correct', who: 'armored', fatigue: 2 });
    const of: FieldsOf<'cast'> = { who: 'armored', spell: 'fly', distractions: [{ kind: 'defensive' }] };
    const outcomes = new Map<string, Fraction>();
    everyFace(table.state, { ...of, do: 'cast' }, ({ outcome }, chance) => add(outcomes, outcome, chance));
    expect(outcomes.size).toBe(6);
    expect(table.play({ do: 'odds', of }).outcomes).toEqual(record(outcomes));
  });

  it.each<[string, Partial<FieldsOf<'cast'>>]>([
    ['an area, resistance and a save for half', { spell: 'burning-hands', casterLevel: 2, targets: ['drow'] }],
    [
      'missiles whose bonus goes to the first that lands',
      { spell: 'magic-missile', casterLevel: 3, targets: ['drow', 'imp'] },
    ],
    ['an empowered spell', { spell: 'magic-missile', metamagic: ['empower-spell'], targets: ['imp'] }],
    ['a maximized spell', { spell: 'burning-hands', metamagic: ['maximize-spell'], targets: ['imp'] }],
    ['no target', { spell: 'fireball' }],
  ])('for damage: %s', (_, fields) => {
    const table = tableAfter();
    const of = { who: 'evoker', spell: '', ...fields };
    const odds = table.play({ do: 'odds', of });
    for (const id of (fields.targets as string[] | undefined) ?? [undefined]) {
      const fates = new Map<string, Fraction>();
      const amounts = new Map<string, Fraction>();
      let mean = ZERO;
      everyFace(table.state, { ...of, do: 'cast' }, (result, chance) => {
        const fate = id && result.targets?.[id];
        const amount = result.amounts?.find(({ target }) => target === id)?.total ?? 0;
        if (fate) add(fates, fate, chance);
        add(amounts, String(amount), chance);
        mean = mean.add(chance.mul(amount));
      });
      const target = odds.targetOdds?.find((one) => one.id === id);
      const amount = target?.amount ?? odds.amountOdds;
      expect(target?.outcomes ?? {}).toEqual(record(fates));
      expect(Object.fromEntries(amount?.chances ?? [])).toEqual(record(amounts));
      expect(amount?.mean).toBe(text(mean));
      expect(amount?.meanIfCast).toBe(text(mean.div(odds.outcomes?.cast ?? '')));
      if (target) expect(total(Object.values(target.ifCast))).toBe('1');
    }
  });

  it('for each effect that a dispel may end', () => {
    const effect = (source: string, target: string, casterLevel?: number): StepInput => ({
      do: 'effect',
      targets: [target],
      source,
      casterLevel,
    });
    const table = tableAfter(
      effect('low', 'drow', 2),
      effect('high', 'drow', 9),
      effect('mundane', 'drow'),
      effect('ward', 'imp', 5),
    );
    const of = { who: 'evoker', spell: 'dispel-magic', targets: ['drow'] };
    const ended = new Map([['mundane', ZERO]]);
    everyFace(table.state, { ...of, do: 'cast' }, ({ happenings = [] }, chance) => {
      for (const happening of happenings) if (happening.kind === 'effect-ended') add(ended, happening.source, chance);
    });
    const { dispelOdds = [] } = table.play({ do: 'odds', of });
    expect(Object.fromEntries(dispelOdds.map(({ source, chance }) => [source, chance]))).toEqual(record(ended));
  });

  it('for a counterspell, which is readied once', () => {
    const table = tableAfter(
      { do: 'ready', who: 'evoker', against: 'lich' },
      { do: 'begin', who: 'lich', spell: 'haste' },
    );
    const of = { who: 'evoker', spell: 'dispel-magic' };
    const outcomes = new Map<string, Fraction>();
    everyFace(table.state, { ...of, do: 'counter' }, ({ outcome }, chance) => add(outcomes, outcome, chance));
    const odds = table.play({ do: 'odds', of, counter: true, attempts: 2 });
    expect(odds.outcomes).toEqual(record(outcomes));
    // +7 against DC 15, then +5 against DC 20.
    expect(odds.successes).toEqual(['161/200', '39/200', '0']);
  });
});

it('seeded play converges on the odds', () => {
  const of: FieldsOf<'cast'> = { who: 'armored', spell: 'fireball', distractions: [{ kind: 'vigorous-motion' }] };
  const start = createTable({ rules: 'slotless', creatures: [armored] });
  const { successes = [] } = start.play({ do: 'odds', of, attempts: 6 });
  const evenings = 10_000;
  const seen = Array(7).fill(0);
  for (let evening = 0; evening < evenings; evening++) {
    const table = new Table(start.state, { spells: start.spells, seed: 7, place: 6 * evening });
    seen[Array.from({ length: 6 }, () => table.cast(of)).filter(({ outcome }) => outcome === 'cast').length]++;
  }
  const expected = successes.map((chance) => approximate(chance) * evenings);
  const chiSquared = expected.reduce((sum, mean, count) => sum + (seen[count] - mean) ** 2 / mean, 0);
  expect(expected).toHaveLength(7);
  // The 99.9th percentile, for six degrees of freedom.
  expect(chiSquared).toBeLessThan(22.46);
});
