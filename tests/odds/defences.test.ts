import fc from 'fast-check';
import type Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { profileOf } from '../../src/engine/creature/profile.ts';
import { TooComplex } from '../../src/engine/dice/enumerate.ts';
import { creatureOf } from '../../src/engine/state/state.ts';
import { createTable, type Setup, type State, type StepInput } from '../../src/index.ts';
import { add, everyFace, everyFall, ONE, record, successesInFull, text, ZERO } from './reference.ts';
import { runs, tableFor } from './situations.ts';

const d = (count: number, sides: number) => ({ count, sides });
const fire = (more: object = {}) => ({ kind: 'damage', type: 'fire', amount: d(2, 3), ...more });
const living = { kind: 'targets', subject: 'living-creature' };
const ray = { kind: 'touch', range: 'ranged' };
const name = (en: string) => ({ en, fr: en });

/** Small dice, so that every sum can be played. */
const MECHANICS: Record<string, object[]> = {
  burst: [fire()],
  'two-types': [fire({ half: 'untyped', amount: d(2, 4) })],
  'two-rolls': [fire({ amount: d(1, 3), onSave: 'negates' }), fire({ amount: d(1, 4) }), fire({ amount: d(1, 4) })],
  each: [living, fire({ each: true })],
  rays: [ray, fire({ amount: d(1, 2), strikes: 2, onSave: 'full' }), { kind: 'save', save: 'none' }],
  missiles: [fire({ amount: d(1, 3), strikes: 3 })],
  sparing: [fire({ leaves: 1 })],
  bruising: [fire({ nonlethal: true, amount: d(2, 5) })],
  salve: [{ kind: 'heal', amount: d(2, 3) }],
  killer: [
    living,
    { kind: 'save', save: 'will' },
    { kind: 'save', save: 'fortitude' },
    { kind: 'death' },
    fire({ onSave: 'only' }),
  ],
  venom: [
    living,
    fire({ amount: d(1, 3) }),
    { kind: 'ability-damage', ability: 'con', amount: d(1, 3), if: { damaged: true } },
  ],
  draining: [living, { kind: 'negative-levels', amount: d(1, 2) }],
  tentacles: [{ kind: 'save', save: 'none' }, { kind: 'maneuver', is: 'grapple', base: 3 }, fire({ amount: d(1, 3) })],
  pool: [{ kind: 'targets', hitDice: d(1, 4) }, fire()],
  weakest: [{ kind: 'invalid', if: { hp: { max: 2 } } }, fire({ amount: d(1, 3) })],
  leech: [living, fire({ amount: d(1, 3) }), { kind: 'temporary-hp', stolen: true, caster: true, rounds: 10 }],
  prism: [
    { kind: 'version', id: 'red', name: name('red'), faces: 2 },
    { kind: 'version', id: 'green', name: name('green'), faces: 1 },
    fire({ amount: d(1, 4), if: { version: ['red'] } }),
    { kind: 'death', if: { version: ['green'] } },
  ],
};
const own = (id: string, mechanics: object[], more: object = {}) => ({
  name: id,
  school: 'evocation',
  levels: { wizard: 1 },
  save: { kind: 'half', save: 'reflex' },
  resistance: 'yes',
  mechanics,
  ...more,
});
const boon = (id: string, ...mechanics: object[]) =>
  own(id, [...mechanics, { kind: 'duration', rounds: 20 }], { save: { kind: 'none' }, resistance: 'no' });
const BOONS = [
  boon('pad', { kind: 'absorb', types: ['fire'] }, { kind: 'counter', amount: 3, unit: name('points') }),
  boon('vigour', { kind: 'temporary-hp', amount: 2 }),
  boon('shade', { kind: 'halve', types: ['fire'] }),
  boon('haven', { kind: 'ward', save: 'will' }),
  boon('globe', { kind: 'ward', maxLevel: 3 }),
  boon('ember', fire({ amount: d(1, 2), on: ['round'] })),
];

const foe = fc.record(
  {
    hp: fc.integer({ min: 1, max: 7 }),
    hitDice: fc.integer({ min: 1, max: 3 }),
    abilities: fc.constant({ con: 3 }),
    ac: fc.constant({ total: 14, touch: 12, flatFooted: 12 }),
    cmd: fc.integer({ min: 10, max: 18 }),
    type: fc.constantFrom('humanoid', 'humanoid', 'humanoid', 'undead'),
  },
  { requiredKeys: ['hitDice', 'abilities', 'ac', 'cmd'] },
);
const defence = fc.constantFrom<object>(
  {},
  { hp: 4 },
  { hp: 5, resist: { fire: 2 } },
  { resist: { fire: 1 } },
  { immune: ['fire'] },
  { vulnerable: ['fire'] },
  { evasion: true },
  { evasion: 'improved' },
  { spellResistance: 12 },
  { subtypes: ['incorporeal'] },
);
const someone = fc.constantFrom('a', 'a', 'b', 'b', 'mage');
const before = fc.oneof(
  fc
    .tuple(fc.constantFrom(...BOONS), someone)
    .map(([{ name }, id]) => ({ do: 'receive', spell: name, casterLevel: 3, targets: [id] })),
  someone.map((id) => ({ do: 'damage', targets: [id], amount: 3 })),
);
const situations = fc
  .record({
    spell: fc.constantFrom(...Object.keys(MECHANICS)),
    foes: fc.tuple(foe, defence, foe, defence),
    before: fc.array(before, { maxLength: 4 }),
    targets: fc.constantFrom(['a'], ['a', 'b'], ['a', 'b'], ['b', 'mage']),
    evoker: fc.boolean(),
    extend: fc.constantFrom(undefined, undefined, 1),
  })
  .map(({ spell, foes: [a, ofA, b, ofB], before, targets, evoker, extend }) => {
    const wizard = {
      class: 'wizard',
      level: 3,
      ...(evoker && { school: 'evocation', opposed: ['illusion', 'enchantment'] }),
    };
    const mage = { id: 'mage', hp: 7, baseAttack: 1, abilities: { int: 16 }, classes: [wizard] };
    const setup = {
      rules: 'slotless',
      seed: 1,
      spells: [own(spell, MECHANICS[spell] ?? []), ...BOONS],
      creatures: [mage, { id: 'a', ...a, ...ofA }, { id: 'b', ...b, ...ofB }],
    };
    return { setup: setup as Setup, before: before as StepInput[], of: { who: 'mage', spell, targets, extend } };
  });

function isDown(state: State, id: string): boolean {
  const { hp, life } = profileOf(creatureOf(state, id));
  return life.diedAt !== null || (hp !== undefined && hp.current <= 0);
}

/** Passes over a situation that is too large to play in full. */
function ifSmall<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    fc.pre(!(error instanceof TooComplex));
    throw error;
  }
}

describe('with defences, the odds are those of playing every fall of the dice', { timeout: 300_000 }, () => {
  it('for what each target takes, and for how many drop', () => {
    fc.assert(
      fc.property(situations, (situation) => {
        const { table, cast, of } = tableFor(situation);
        const falls = ifSmall(() => everyFall(table.state, cast, () => true));
        const odds = table.play({ do: 'odds', of });
        fc.pre(odds.targetOdds !== undefined);
        const tally = (keyOf: (fall: (typeof falls)[number]) => string | number | undefined) => {
          const chances = new Map<string, Fraction>();
          for (const fall of falls) if (keyOf(fall) !== undefined) add(chances, String(keyOf(fall)), fall.chance);
          return record(chances);
        };
        const { targets } = situation.of;
        expect(odds.outcomes).toEqual(tally(({ result }) => result.outcome));
        const dropped = tally(({ state }) => targets.filter((id) => isDown(state, id)).length);
        expect(odds.dropped).toEqual([0, 1, 2].slice(0, targets.length + 1).map((count) => dropped[count] ?? '0'));
        for (const { id, outcomes, amount, drops } of odds.targetOdds ?? []) {
          expect(outcomes).toEqual(tally(({ result }) => result.targets?.[id]));
          expect(drops).toBe(tally(({ state }) => String(isDown(state, id))).true ?? '0');
          expect(Object.fromEntries(amount?.chances ?? [[0, '1']])).toEqual(
            tally(({ result: { amounts = [] } }) =>
              amounts.reduce(
                (sum, one) => (one.target === id && !one.ability && !one.source ? sum + one.taken : sum),
                0,
              ),
            ),
          );
        }
      }),
      runs(200),
    );
  });

  it('over attempts that can kill the target or the caster', () => {
    fc.assert(
      fc.property(situations, (situation) => {
        const [first = 'a', second] = situation.of.targets;
        const { table, cast, of } = tableFor({ ...situation, of: { ...situation.of, targets: [second ?? first] } });
        const attempts = situation.of.extend ? 2 : 3;
        const expected = ifSmall(() => successesInFull(table.state, Array(attempts).fill(cast), () => true));
        const odds = table.play({ do: 'odds', of, attempts });
        fc.pre(odds.outcome !== 'refused');
        expect(odds.successes).toEqual(expected);
      }),
      runs(60),
    );
  });
});

describe('an area', () => {
  const orc = (id: string) => ({ id, hp: 3, saves: { reflex: 2 } });
  const mage = { id: 'mage', abilities: { cha: 14 }, classes: [{ class: 'sorcerer', level: 1 }] };
  const table = createTable({ rules: 'standard', creatures: [mage, orc('a'), orc('b')] });
  const of = { who: 'mage', spell: 'burning-hands', targets: ['a', 'b'] };

  it('drops its targets by one roll', () => {
    // 1d4 gives 3 or more half of the time, and then each fails a save at +2 against DC 13 half of the time.
    const odds = table.play({ do: 'odds', of });
    expect(odds.dropped).toEqual(['5/8', '1/4', '1/8']);
    let both = ZERO;
    everyFace(table.state, { ...of, do: 'cast' }, ({ amounts = [] }, chance) => {
      if (amounts.every(({ hp }) => hp && hp.current <= 0)) both = both.add(chance);
    });
    expect(text(both)).toBe('1/8');
  });

  it('keeps its means without the list of chances', () => {
    // Half of the time 5/2, and otherwise (0 + 1 + 1 + 2) / 4.
    expect(table.play({ do: 'odds', of, chances: false }).targetOdds?.[0]?.amount).toEqual({
      heals: false,
      mean: '7/4',
      meanIfCast: '7/4',
    });
  });
});

it('follows a long casting through every round of an acid arrow', () => {
  const mage = { id: 'mage', hp: 200, abilities: { int: 18 }, classes: [{ class: 'wizard', level: 9 }] };
  const table = createTable({ rules: 'slotless', seed: 1, creatures: [mage] });
  table.play({ do: 'receive', spell: 'acid-arrow', casterLevel: 18, targets: ['mage'], dice: { damage: 2 } });
  // Half of 2d4 is 1, 2, 3 or 4 in 3, 7, 5 and 1 ways of 16. At +13, DC 14 + that fails on 1, 2, 3 or 4 faces: 9 in 80.
  // So it goes for six rounds, after the 2 points of the first have failed on 1 face.
  const lost = ONE.sub(ONE.mul(71).div(80).pow(6).mul(19).div(20));
  const { outcomes } = table.play({ do: 'odds', of: { who: 'mage', spell: 'secure-shelter' } });
  expect(outcomes?.disrupted).toBe(text(lost));
});

it('refuses ten boneshatters that may kill their target, without working through them', () => {
  const mage = { id: 'mage', abilities: { int: 22 }, classes: [{ class: 'wizard', level: 12 }] };
  const table = createTable({ rules: 'slotless', creatures: [mage, { id: 'ogre', hp: 80, saves: { fortitude: 5 } }] });
  const attemptsDone: number[] = [];
  table.onProgress = (done) => attemptsDone.push(Math.round(done * 20));
  expect(() =>
    table.play({ do: 'odds', of: { who: 'mage', spell: 'boneshatter', targets: ['ogre'] }, attempts: 10 }),
  ).toThrow(expect.objectContaining({ problem: { code: 'too-complex' } }));
  expect(Math.max(...attemptsDone)).toBeLessThanOrEqual(2);
});
