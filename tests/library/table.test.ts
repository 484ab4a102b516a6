import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import {
  balance,
  catalogue,
  choicesOf,
  createTable,
  createWording,
  InputError,
  openScenario,
  problemText,
  type Setup,
  searchSpells,
  spellChances,
  spellSource,
  Table,
} from '../../src/index.ts';

const setup = (): Setup => ({
  rules: 'standard',
  seed: 1,
  creatures: [{ id: 'maeva', abilities: { cha: 18 }, classes: [{ class: 'sorcerer', level: 6 }] }, { id: 'orc' }],
});
const fireball = { do: 'cast', who: 'maeva', spell: 'fireball' } as const;

function problemOf(job: () => unknown) {
  try {
    job();
  } catch (error) {
    if (error instanceof InputError) return error.problem;
    throw error;
  }
}

function objectsIn(value: unknown, found = new Set<object>()): Set<object> {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  for (const inner of value instanceof Map || value instanceof Set ? value : Object.values(value))
    objectsIn(inner, found);
  return found;
}

const changeable = (value: unknown) =>
  [...objectsIn(value)].filter((part) => !Object.isFrozen(part) || part instanceof Map || part instanceof Set);

describe('a stale decision', () => {
  const stale = { code: 'stale-decision' } as const;

  it('is refused, and the first cast stays paid for', () => {
    const table = createTable(setup());
    const [first, second] = [table.decide(fireball), table.decide({ ...fireball, spell: 'shield' })];
    table.keep(first);
    expect(problemOf(() => table.keep(second))).toEqual(stale);
    // Three slots of level 3 at sorcerer 6, and one for Charisma 18.
    expect(table.status('maeva').classes.sorcerer?.open[3]).toBe(3);
    expect(problemText(stale, 'fr')).toContain('de nouveau');
  });

  it.each([fireball, { ...fireball, spell: 'detect magic' }])('is one that is kept twice: $spell', (step) => {
    const table = createTable(setup());
    const played = table.keep(table.decide(step));
    expect(problemOf(() => table.keep(played))).toEqual(stale);
  });

  it('is one from another table, even in the same state, or one made up', () => {
    const table = createTable(setup());
    const twin = new Table(table.state, { spells: catalogue });
    expect(problemOf(() => table.keep(twin.decide(fireball)))).toEqual(stale);
    expect(problemOf(() => table.keep({ ...table.decide(fireball) }))).toEqual(stale);
  });

  it('is not one that only a question has followed', () => {
    const table = createTable(setup());
    const played = table.decide(fireball);
    table.status('maeva');
    expect(table.keep(played).state).toBe(table.state);
  });
});

describe('what is handed out', () => {
  it.each(readdirSync('tests/cases'))('is frozen throughout, and shares nothing with the input: %s', (file) => {
    const data = load(readFileSync(`tests/cases/${file}`, 'utf8'));
    const { table, setup, steps } = openScenario(data, catalogue);
    const played = [...setup, ...[...steps].map((step) => step.played)];
    const statuses = table.state.creatures.map(({ id }) => table.status(id));
    expect([...played, ...statuses, table.state].flatMap(changeable)).toEqual([]);
    expect([...objectsIn(data)].filter(Object.isFrozen)).toEqual([]);
  });

  it('includes a state that cannot be replaced', () => {
    const table = createTable(setup());
    expect(changeable(table.cast(fireball))).toEqual([]);
    expect(changeable(table.state)).toEqual([]);
    expect(() => Object.assign(table, { state: {} })).toThrow(TypeError);
  });

  it('includes the catalogue', () => {
    const kinds = ['domain', 'bloodline', 'mystery', 'patron', 'spirit', 'discipline'] as const;
    const parts = [catalogue, catalogue.all(), catalogue.find('boule de feu'), ...kinds.map(catalogue.options)];
    expect(parts.flatMap(changeable)).toEqual([]);
  });

  const table = createTable(setup());
  const { step, result } = table.decide({ ...fireball, targets: ['orc'] });
  const words = createWording('en', catalogue, table.state);
  it.each(
    Object.entries({
      searchSpells: () => searchSpells('fire'),
      nearest: () => catalogue.nearest('firebal'),
      spellChances: () => spellChances(table.state, { who: 'maeva' }, ['fireball', 'shield'], catalogue),
      choicesOf: () => choicesOf(createTable({ ...setup(), rules: 'slotless' }).state, step, catalogue),
      balance: () => balance({ classes: ['wizard'], toLevel: 2 }),
      result: () => words.result(step, result),
      status: () => words.status(table.status('maeva')),
      spellCard: () => words.spellCard(catalogue.all()[0]),
      problem: () => problemOf(() => table.play({ do: 'wait' })),
    }),
  )('by %s is frozen or made anew', (_, ask) => {
    const first = new Set(changeable(ask()));
    expect(changeable(ask()).filter((part) => first.has(part))).toEqual([]);
  });

  it('does not follow later changes to the list given to spellSource', () => {
    const spell = { ...catalogue.get('fireball'), levels: { sorcerer: 3 } };
    const own = createTable(setup(), spellSource([spell]));
    spell.levels.sorcerer = 1;
    expect(own.cast(fireball).spell?.saveDc).toBe(17);
  });
});

describe('a host’s dice', () => {
  it('are used in place of the seed’s, and reported one by one', () => {
    const faces = [1, 2, 3, 4, 5, 6];
    const table = createTable({ ...setup(), roll: () => faces.shift() });
    const played = table.decide(fireball);
    expect(played.faces).toEqual([['damage', 21]]);
    expect(played.rolls).toEqual([{ id: 'damage', count: 6, sides: 6, sum: 21, dice: [1, 2, 3, 4, 5, 6] }]);
  });

  it('are on each amount: one roll for an area, one for each ray, none when maximized', () => {
    let rolled = 0;
    const wizard = {
      id: 'odo',
      abilities: { int: 20 },
      feats: ['maximize-spell'],
      classes: [{ class: 'wizard', level: 7 }],
    };
    const creatures = [wizard, { id: 'a' }, { id: 'b' }];
    const table = createTable({
      rules: 'slotless',
      creatures,
      roll: (sides) => (sides === 20 ? 20 : (rolled++ % 4) + 1),
    });
    const diceOf = (spell: string, more = {}) =>
      table.cast({ who: 'odo', spell, ...more }).amounts?.map(({ dice }) => dice?.join(''));
    expect(diceOf('burning hands', { targets: ['a', 'b'] })).toEqual(['12341', '12341']);
    expect(diceOf('scorching ray')).toEqual(['2341', '2341']);
    expect(diceOf('burning hands', { metamagic: ['maximize-spell'] })).toEqual([undefined]);
    expect(diceOf('burning hands', { dice: { damage: 9 } })).toEqual([undefined]);
  });

  it('are not asked for a sum that the step gives', () => {
    const table = createTable({ ...setup(), roll: () => expect.unreachable() });
    const { rolls } = table.decide({ ...fireball, dice: { damage: 20 } });
    expect(rolls).toEqual([{ id: 'damage', count: 6, sides: 6, sum: 20 }]);
  });

  it.each([0, 7, 2.5, Number.NaN, '3', undefined, Promise.resolve(3)])('are refused when they give %s', (face) => {
    const table = createTable({ ...setup(), roll: () => face });
    const before = table.state;
    expect(problemOf(() => table.cast(fireball))).toMatchObject({ code: 'bad-roll', sides: 6 });
    expect(table.state).toBe(before);
  });

  it('must be a function', () => {
    expect(problemOf(() => createTable({ ...setup(), roll: 4 }))).toMatchObject({ code: 'invalid' });
  });
});
