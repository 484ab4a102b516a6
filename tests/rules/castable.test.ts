import { describe, expect, test } from 'vitest';
import { catalogue } from '../../src/catalogue/index.ts';
import {
  allowedOptions,
  type CastFields,
  castableNow,
  castersOf,
  creatureOf,
  InputError,
  type Spell,
  spellAtTable,
  spellListOf,
  type Table,
  usualCast,
} from '../../src/engine/index.ts';
import { chanceFrom } from './chance.ts';
import { caster, open } from './game.ts';
import { randomStep, randomTable } from './random-steps.ts';

const spellOf = (id: string) => catalogue.get(id) as Spell;
const optionsOf = ({ state }: Table, who: string, spell: string, fields: object = {}) =>
  allowedOptions(state, creatureOf(state, who), spellOf(spell), { who, spell, as: who, ...fields });
const listed = ({ state }: Table, who: string, spell: string) =>
  castableNow(state, creatureOf(state, who), [spellOf(spell)]);

describe('the spell list', () => {
  test.each([
    ['divine', 'cleric', 2],
    ['arcane', 'wizard', 3],
  ])('has a %s scroll of hold person at the level of a %s', (magic, who, level) => {
    const items = [{ kind: 'scroll', id: 'scroll', spell: 'hold-person', magic }];
    const table = open({ rules: 'standard', creatures: [caster(who, 5, {}, { items })] });
    expect(listed(table, who, 'hold-person')).toMatchObject([{ level, casting: { spell: { level } } }]);
  });

  test('has a prepared spell at the level of the copy that is left', () => {
    const prepared = ['shield', { spell: 'shield', slotLevel: 2 }];
    const table = open({ rules: 'standard', creatures: [caster('wizard', 5, { prepared })] });
    expect(listed(table, 'wizard', 'shield')).toMatchObject([{ level: 1, ready: 2 }]);
    table.play({ do: 'cast', who: 'wizard', spell: 'shield' });
    expect(listed(table, 'wizard', 'shield')).toMatchObject([{ level: 2, ready: 1 }]);
  });

  test('offers exactly what the step accepts, at the level shown', { timeout: 120_000 }, () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 60; seed++) {
      const chance = chanceFrom(seed);
      const table = open({ ...randomTable(chance), seed });
      const named = new Set(['cure-light-wounds', 'hold-person', 'magic-missile', 'light']);
      for (let index = 0; index < 40; index++) {
        try {
          table.play(randomStep(chance, table) as never);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        if (index % 10 > 0) continue;
        const { state } = table;
        for (const [, id = ''] of JSON.stringify(state.creatures).matchAll(/"spell":"([^"]+)"/g)) named.add(id);
        const spells = [...named].flatMap((id) => spellAtTable(state, catalogue, id) ?? []);
        const begin = (cast: CastFields) => table.decide({ do: 'odds', of: cast }).result;
        for (const creature of state.creatures) {
          const lines = spellListOf(state, creature, spells);
          for (const line of lines) {
            const { cast, casting } = usualCast(state, creature, line);
            const { refusal, spell } = begin(cast);
            expect(refusal === undefined, JSON.stringify([seed, cast, refusal])).toBe(casting !== undefined);
            if (!casting) continue;
            seen.add(cast.item ? 'item' : line.ready ? 'copy' : cast.sacrifice ? 'conversion' : 'known');
            // A copy is listed under its slot, which may be higher than the spell needs.
            if (line.ready || line.fields.metamagic) expect(spell?.level).toBeLessThanOrEqual(line.level);
            else expect(spell?.level, JSON.stringify([seed, cast])).toBe(line.level);
          }
          const origins = [
            ...castersOf(creature).map(({ id }) => ({ as: id })),
            ...(creature.sheet.items ?? []).map(({ id }) => ({ item: id })),
          ];
          for (const spell of spells) {
            const accepted = origins.filter(
              (origin) => !begin({ who: creature.id, spell: spell.id, ...origin }).refusal,
            );
            const offered = castableNow(state, creature, [spell]).map(({ cast }) => cast);
            for (const origin of accepted) expect(offered).toContainEqual(expect.objectContaining(origin));
          }
        }
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['item', 'copy', 'known']));
  });
});

describe('the options of a cast', () => {
  test.each([
    ['wizard', ['first']],
    ['sorcerer', []],
  ])('give a %s the pearls that would serve', (who, pearls) => {
    const items = [
      { kind: 'pearl', id: 'first', spellLevel: 1 },
      { kind: 'pearl', id: 'second', spellLevel: 2 },
    ];
    const table = open({
      rules: 'slotless',
      rulings: { pearlOfPower: 'skips-check' },
      creatures: [caster(who, 5, {}, { items })],
    });
    expect(optionsOf(table, who, 'shield').pearl).toEqual(pearls);
  });

  test('give a lesser rod for spells up to 3rd level', () => {
    const items = [{ kind: 'rod', id: 'rod', metamagic: 'extend-spell', grade: 'lesser' }];
    const table = open({ rules: 'standard', creatures: [caster('sorcerer', 8, {}, { items })] });
    expect(optionsOf(table, 'sorcerer', 'haste').rod).toEqual(['rod']);
    expect(optionsOf(table, 'sorcerer', 'stoneskin').rod).toEqual([]);
  });

  test('let a sorcerer lower a fireball to caster level 6, or spend a higher slot', () => {
    const table = open({ rules: 'standard', creatures: [caster('sorcerer', 9)] });
    expect(optionsOf(table, 'sorcerer', 'fireball')).toMatchObject({
      casterLevel: { least: 6, most: 9 },
      slotLevel: [3, 4],
    });
  });

  test('convert only a prepared spell of the cure’s level or higher', () => {
    const prepared = ['light', 'bless', 'prayer', 'hold-person'];
    const table = open({ rules: 'standard', creatures: [caster('cleric', 5, { converts: 'cure', prepared })] });
    expect(optionsOf(table, 'cleric', 'cure-moderate-wounds').sacrifice).toEqual([
      { spell: 'hold-person', level: 2 },
      { spell: 'prayer', level: 3 },
    ]);
  });
});
