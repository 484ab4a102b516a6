import fc from 'fast-check';
import { createTable, type Setup, type Step, type StepInput } from '../../src/index.ts';

const sometimes = <Value>(arbitrary: fc.Arbitrary<Value>, oneIn = 3) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const oneOf = <const Values extends readonly unknown[]>(...values: Values) =>
  fc.constantFrom<Values[number]>(...values);
const between = (min: number, max: number) => fc.integer({ min, max });

const ARCANE = [
  ...['light', 'magic-missile', 'fireball', 'sleep', 'summon-monster-ii', 'foxs-cunning', 'eagles-splendor', 'shield'],
  ...['invisibility', 'silent-image', 'enervation', 'ray-of-enfeeblement', 'dispel-magic', 'slow', 'daze', 'mount'],
  ...['blindness-deafness', 'cause-fear', 'secure-shelter', 'identify', 'enlarge-person'],
];
const DIVINE = [
  ...['guidance', 'bless', 'bane', 'cure-light-wounds', 'owls-wisdom', 'death-knell', 'lesser-restoration', 'silence'],
  ...['restoration', 'raise-dead', 'dispel-magic', 'prayer', 'hallow', 'augury', 'summon-monster-iii'],
];
const CLASSES = [
  [{ class: 'wizard', bondedObject: true }, ARCANE],
  [{ class: 'wizard', school: 'evocation', opposed: ['enchantment', 'transmutation'] }, ARCANE],
  [{ class: 'sorcerer' }, ARCANE],
  [{ class: 'sorcerer' }, ARCANE],
  [{ class: 'cleric', domains: ['healing', 'good'] }, DIVINE],
  [{ class: 'oracle' }, DIVINE],
] as const;

const rulings = fc.record(
  {
    cantripsRestartRecovery: fc.boolean(),
    lostSpellsTire: fc.boolean(),
    naturalTwentyCasts: fc.boolean(),
    dcBase: between(0, 12),
    recoveryMinutes: oneOf(0, 1, 1, 1, 2, 3, 3000),
    fatigueByLevel: oneOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 9], [0.3, 0.3, 7, 7, 7, 7, 7, 7, 7, 7]),
  },
  { requiredKeys: [] },
);

const effect = (to: string, value: number, rounds: number) => ({
  do: 'effect',
  targets: ['caster', 'foe'],
  source: to,
  bonuses: [{ to, value }],
  rounds,
  casterLevel: 6,
});

const before = fc.oneof(
  between(1, 14).map((fatigue) => ({ do: 'correct', who: 'caster', fatigue })),
  between(1, 9).map((sleepDebt) => ({ do: 'correct', who: 'caster', sleepDebt })),
  oneOf(3, 7, 592, 14_390, 14_397).map((rounds) => ({ do: 'wait', rounds })),
  fc.tuple(oneOf('concentration', 'casterLevel', 'int'), oneOf(-6, 4), between(1, 12)).map((args) => effect(...args)),
  oneOf(
    { do: 'set', who: 'caster', spellbook: false },
    { do: 'wait', days: 9 },
    { do: 'sleep' },
    { do: 'set', who: 'caster', conditions: ['deafened'] },
    { do: 'set', who: 'caster', threatened: true },
    { do: 'set', who: 'caster', missing: ['bonded-object'] },
    { do: 'set', who: 'caster', negativeLevels: 2 },
    { do: 'set', who: 'foe', dead: true },
    { do: 'effect', targets: ['caster'], source: 'gag', conditions: ['silenced'], rounds: 3 },
    { do: 'receive', spell: 'foxs-cunning', casterLevel: 1, targets: ['caster'] },
    { do: 'receive', spell: 'haste', casterLevel: 5, targets: ['foe', 'caster'] },
  ),
);

/** A caster in some plight, and a cast to ask about. */
export const situations = (rules: fc.Arbitrary<Setup['rules']>) =>
  fc
    .constantFrom<(typeof CLASSES)[number]>(...CLASSES)
    .chain(([entry, spells]) =>
      fc.record({
        rules,
        rulings,
        entry: fc.constant(entry),
        level: between(5, 11),
        armor: sometimes(oneOf(10, 35)),
        before: fc.array(before, { maxLength: 4 }),
        of: fc.record({
          spell: oneOf(...spells),
          targets: sometimes(oneOf(['caster'], ['foe'], ['foe', 'caster']), 2),
          distractions: sometimes(oneOf([{ kind: 'defensive' }], [{ kind: 'hail' }, { kind: 'injury', damage: 4 }])),
          extend: sometimes(oneOf(1, 1, 2, 3, 6, 9)),
          take10: sometimes(fc.constant(true), 8),
          bondedObject: sometimes(fc.constant(true), 12),
          metamagic: sometimes(fc.constant(['extend-spell']), 6),
          dispels: sometimes(oneOf('haste', 'int'), 4),
        }),
      }),
    )
    .map(({ rules, rulings, entry, level, armor, before, of }) => {
      const caster = {
        id: 'caster',
        abilities: { int: 15, wis: 15, cha: 15 },
        feats: ['extend-spell'],
        classes: [{ ...entry, level }],
        ...(armor && { armor: { weight: 'medium', spellFailure: armor } }),
      };
      const foe = { id: 'foe', hitDice: 4, spellResistance: 16 };
      const asked = { who: 'caster', ...of, ...(rules === 'standard' && { extend: undefined, take10: undefined }) };
      return { setup: { rules, rulings, creatures: [caster, foe] } as Setup, before: before as StepInput[], of: asked };
    });

export function tableFor({ setup, before, of }: { setup: Setup; before: StepInput[]; of: object }) {
  const table = createTable(setup);
  for (const step of before) table.play(step);
  const cast = table.decide({ ...(of as Step<'cast'>), do: 'cast', ask: true }).step as Step<'cast'>;
  const { do: _, ask: __, ...fields } = cast;
  return { table, cast, of: fields };
}

/** More runs and fresh seeds with `RUNS=5000`. */
export const runs = (usual: number) =>
  process.env.RUNS ? { numRuns: Number(process.env.RUNS) } : { numRuns: usual, seed: 1 };
