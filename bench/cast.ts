import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import type { FieldsOf, RuleSet, SheetInput } from '../src/index.ts';
import { builtLibrary, cpuTime, race, report } from './measure.ts';

const { catalogue, createTable, Table } = await builtLibrary();

const evoker: SheetInput = {
  id: 'evoker',
  abilities: { int: 18 },
  feats: ['combat-casting', 'empower-spell'],
  classes: [{ class: 'wizard', level: 5, school: 'evocation', opposed: ['enchantment', 'necromancy'] }],
};
const sorcerer: SheetInput = { id: 'sorcerer', abilities: { cha: 22 }, classes: [{ class: 'sorcerer', level: 12 }] };
const orcs = [1, 2, 3].map((number): SheetInput => ({ id: `orc-${number}`, hp: 30, saves: { reflex: 2 } }));

/** Plays the casts in turn. Each round starts rested, so that spells land rather than all failing. */
function casting(rules: RuleSet, casts: readonly FieldsOf<'cast'>[]): (index: number) => unknown {
  let table = createTable({ rules, creatures: [evoker, sorcerer, ...orcs] });
  const rested = table.state;
  return (index) => {
    if (index % casts.length === 0) table = new Table(rested, { spells: catalogue });
    return table.cast(casts[index % casts.length] as FieldsOf<'cast'>);
  };
}

const fireball = { who: 'evoker', spell: 'fireball' };
const evening = ['boule de feu', 'magic missile', 'haste', 'rayon ardent', 'sleep', 'light', 'shield', 'web'];
const SIMPLE = 'slotless fireball, damage rolled';
const AIMED = 'at three targets, with saves and hit points';
const TARGETS: Record<string, number> = { [SIMPLE]: 2, [AIMED]: 1 };
const { peer, ...casts } = race(
  {
    peer: () => new DiceRoll('1d20+9').total,
    [SIMPLE]: casting('slotless', [fireball]),
    'the same, defensively': casting('slotless', [{ ...fireball, distractions: [{ kind: 'defensive' }] }]),
    'eight spells in turn, one long and one lasting': casting(
      'slotless',
      evening.map((spell) => ({ who: 'evoker', spell })),
    ),
    empowered: casting('slotless', [{ ...fireball, metamagic: ['empower-spell'] }]),
    [AIMED]: casting('slotless', [{ ...fireball, targets: orcs.map(({ id }) => id) }]),
    'standard fireball from a slot': casting('standard', [{ who: 'sorcerer', spell: 'fireball' }]),
  },
  20_000,
  cpuTime,
);

console.log('A whole cast through the library, against rpg-dice-roller, in CPU time');
report('rpg-dice-roller, 1d20+9 from its string', `${peer.toFixed(2)} µs`);
for (const [label, time] of Object.entries(casts)) {
  const least = TARGETS[label];
  const ratio = peer / time;
  report(
    label,
    `${time.toFixed(2)} µs, ${ratio.toFixed(1)} times its rate`,
    least ? { text: `at least ${least}`, met: ratio >= least } : undefined,
  );
}
