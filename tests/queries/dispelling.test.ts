import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dispelOptions, type Spell, Table } from '../../src/engine/index.ts';
import { caster, scores, standard, TAM } from '../rules/game.ts';

const ON = { who: 'tam' };
const SPELLS = ['mage-armor', 'heroism', 'bless', 'bestow-curse', 'blindness-deafness', 'feeblemind'];
const laid = fc.record({
  source: fc.constantFrom(...SPELLS, 'song', 'poison'),
  casterLevel: fc.integer({ min: 9, max: 12 }),
});

/** Every save fails and every dispel check succeeds. */
function tableWith(effects: readonly { source: string; casterLevel: number }[]): Table {
  const { table } = standard(caster('cleric', 20, { castsUnprepared: true }, scores(20)), TAM);
  const cursed = new Table(table.state, { spells: table.spells, roll: () => 1 });
  for (const { source, casterLevel } of effects) {
    if (SPELLS.includes(source)) cursed.play({ do: 'receive', spell: source, casterLevel, targets: ['tam'] });
    else cursed.play({ do: 'effect', source, targets: ['tam'], ...(source === 'song' && { casterLevel }) });
  }
  return new Table(cursed.state, { spells: table.spells, roll: (sides) => sides });
}

function offered({ state, spells }: Table, spell: string, areaDispel?: boolean) {
  return dispelOptions(state, spells.get(spell) as Spell, [ON], { areaDispel });
}

test('what is offered is exactly what dispels end, in the same order', () => {
  const dispels = fc.constantFrom('dispel-magic', 'greater-dispel-magic');
  fc.assert(
    fc.property(fc.array(laid, { maxLength: 4 }), dispels, fc.boolean(), (effects, spell, area) => {
      const table = tableWith(effects);
      const areaDispel = area && offered(table, spell)?.allowsArea;
      const options = offered(table, spell, areaDispel);
      const aim = { spell, targets: ['tam'], areaDispel };
      for (const { source } of table.status('tam').running) {
        const { outcome } = table.decide({ do: 'cast', who: 'cleric', ...aim, dispels: source }).result;
        expect(outcome).toBe(options?.sources.includes(source) ? 'cast' : 'wasted');
      }
      const ended = effects.flatMap(() => table.cast({ who: 'cleric', ...aim }).happenings ?? []);
      expect(ended.flatMap((one) => (one.kind === 'effect-ended' ? one.source : []))).toEqual(
        options?.effects.map(({ effect }) => effect.source),
      );
    }),
  );
});

test('a poison is never offered, and a curse only to a targeted greater dispel', () => {
  const table = tableWith([
    { source: 'poison', casterLevel: 9 },
    { source: 'bestow-curse', casterLevel: 12 },
    { source: 'heroism', casterLevel: 10 },
    { source: 'mage-armor', casterLevel: 9 },
    { source: 'song', casterLevel: 9 },
  ]);
  const plain = ['heroism', 'song', 'mage-armor'];
  expect(offered(table, 'dispel-magic')?.sources).toEqual(plain);
  expect(offered(table, 'greater-dispel-magic')?.sources).toEqual(['bestow-curse', ...plain]);
  expect(offered(table, 'greater-dispel-magic', true)?.sources).toEqual(plain);
  expect(offered(table, 'bless')).toBeUndefined();
});
