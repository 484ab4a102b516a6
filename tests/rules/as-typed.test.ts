import { describe, expect, test } from 'vitest';
import { catalogue, InputError, spellSource, Table } from '../../src/index.ts';
import { caster, effortless, slotless, TAM } from './game.ts';

function problemOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error.problem;
    throw error;
  }
  return undefined;
}

describe('words in any letter case', () => {
  test('a distraction, a die and a modifier', () => {
    const { checks } = slotless(caster('wizard', 5)).cast('fireball', {
      distractions: [{ kind: 'Defensive' }, { kind: ' CONTINUOUS DAMAGE', damage: 6 }],
      dice: { Defensive: 20, 'Continuous-Damage': 19, CASTING: 18 },
      modifiers: { Casting: 2 },
    });
    expect(checks).toMatchObject([
      { id: 'defensive', dc: 21, die: 20 },
      { id: 'continuous-damage', dc: 16, die: 19 },
      { id: 'casting', bonus: 11, die: 18 },
    ]);
  });

  test('an item, and the range and casting time of an own spell', () => {
    const game = slotless(caster('wizard', 5, {}, { items: [{ kind: 'Wand', id: 'stick', spell: 'shield' }] }));
    expect(game.status().items).toMatchObject([{ id: 'stick', left: 50 }]);
    const definition = { name: 'Ember', school: 'Evocation', levels: { wizard: 1 } };
    game.play('define', {
      definition: { ...definition, range: { kind: 'Close' }, castingTime: { kind: 'Full Round' } },
    });
    expect(game.cast('ember').spell).toMatchObject({ rangeFeet: 35, action: 'full-round' });
  });

  test('a fault beside such a word is still named', () => {
    const { cast } = slotless(caster('wizard', 5));
    expect(problemOf(() => cast('shield', { distractions: [{ kind: 'Injury' }] }))).toEqual({
      code: 'missing-field',
      field: 'damage',
    });
  });

  test('a miscased `do` is named', () => {
    const { table } = slotless(TAM);
    expect(problemOf(() => table.play({ Do: 'wait' } as never))).toMatchObject({ name: 'Do', nearest: ['do'] });
  });
});

test.each([{ constructor: 3 }, { casting: 3, Casting: 4 }])('no die of %j is dropped in silence', (dice) => {
  expect(problemOf(() => slotless(caster('wizard', 5)).cast('shield', { dice }))?.code).toBe('unused-die');
});

test('a misspelt effect costs no dispel, and one that is not there affects nobody', () => {
  const { cast, receive } = effortless(caster('wizard', 9), TAM);
  receive('stoneskin', 'tam');
  expect(problemOf(() => cast('dispel-magic', { targets: ['tam'], dispels: 'stonskin' }))).toMatchObject({
    what: 'effect',
    nearest: ['Stoneskin'],
  });
  const wasted = cast('dispel-magic', { targets: ['tam'], dispels: 'fly' });
  expect([wasted.outcome, wasted.targets]).toEqual(['wasted', undefined]);
});

test('a misspelt French name gets French suggestions', () => {
  const problem = problemOf(() => slotless(caster('wizard', 5)).cast('Boul de fe'));
  expect(problem).toMatchObject({ nearest: expect.arrayContaining(['Boule de feu', 'Boule de feu à retardement']) });
});

test('a casting of a spell that is not known here is bad input, and can be abandoned', () => {
  const game = slotless(caster('wizard', 5), caster('bard', 5));
  game.play('begin', { spell: 'sleep' });
  const table = new Table(game.table.state, {
    spells: spellSource(catalogue.all().filter(({ id }) => id === 'light')),
  });
  for (const step of [
    { do: 'complete', who: 'wizard' },
    { do: 'identify', who: 'bard', target: 'wizard' },
    { do: 'counters', who: 'bard', against: 'wizard' },
  ] as const)
    expect(problemOf(() => table.decide(step))).toEqual({ code: 'spell-missing', spell: 'sleep' });
  expect(table.play({ do: 'abandon', who: 'wizard' }).outcome).toBe('done');
});

test('a short name is not taken for a slip of any other short name', () => {
  const { status } = slotless(TAM);
  expect(problemOf(() => status('tom'))).toMatchObject({ nearest: ['tam'] });
  expect(problemOf(() => status('bob'))).toMatchObject({ nearest: [] });
  expect(problemOf(() => status('tib'))).toMatchObject({ nearest: [] });
});
