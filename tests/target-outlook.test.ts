import { describe, expect, it } from 'vitest';
import { catalogue } from '../src/catalogue/index.ts';
import {
  type Casting,
  castingFor,
  creatureOf,
  hasAutomaticVersion,
  outlookOf,
  type SheetInput,
  type Spell,
  setUpTable,
  spellsAtWork,
  type Table,
  usualStance,
  whyCannotCast,
} from '../src/engine/index.ts';

const sorcerer = (id: string, side: 'party' | 'enemy'): SheetInput => ({
  id,
  side,
  hp: 60,
  baseAttack: 9,
  abilities: { cha: 20 },
  classes: [{ class: 'sorcerer', level: 18 }],
});

function tableWith(foe: Partial<SheetInput> = {}): Table {
  const creatures = [sorcerer('maeva', 'party'), sorcerer('witch', 'enemy'), { id: 'foe', side: 'enemy', ...foe }];
  return setUpTable({ rules: 'standard', seed: 1, creatures } as Parameters<typeof setUpTable>[0], catalogue).table;
}

const spellOf = (id: string): Spell => catalogue.get(id) as Spell;

function outlook({ state }: Table, who: string, spell: string, target = 'foe') {
  const caster = creatureOf(state, who);
  const casting = castingFor(state, caster, spellOf(spell), { who, spell }) as Casting;
  return outlookOf(state, catalogue, caster, spellOf(spell), casting, { targets: [{ id: target }] })[0];
}

describe('what a caster can tell of a target', () => {
  it('knows its type, and the immunities that the type brings', () => {
    expect(outlook(tableWith({ type: 'animal' }), 'maeva', 'hold-person')?.stopped?.outcome).toBe('invalid');
    expect(outlook(tableWith({ type: 'undead' }), 'maeva', 'confusion')?.stopped?.outcome).toBe('immune');
  });

  it.each([
    ['power-word-kill', { hp: 150 }],
    ['sleep', { hitDice: 9 }],
    ['sleep', { classes: [{ class: 'wizard', level: 9 }] }],
    ['fireball', { immune: ['fire'] }],
  ] as [string, Partial<SheetInput>][])('leaves to the GM what stops %s in %j', (spell, facts) => {
    expect(outlook(tableWith(facts), 'maeva', spell)?.stopped).toBeUndefined();
    expect(outlook(tableWith(facts), 'witch', spell)?.stopped).toBeDefined();
  });

  it('does not know a ward that the other side cast', () => {
    const table = tableWith();
    table.cast({ who: 'witch', spell: 'shield' });
    table.cast({ who: 'maeva', spell: 'shield' });
    expect(outlook(table, 'maeva', 'magic-missile', 'witch')?.stopped).toBeUndefined();
    expect(outlook(table, 'witch', 'magic-missile', 'maeva')?.stopped?.obstacle).toEqual({
      cause: 'ward',
      source: 'shield',
    });
  });

  it('rolls an attack only against a known touch AC', () => {
    expect(outlook(tableWith(), 'maeva', 'acid-arrow')?.rollsToHit).toBe(false);
    expect(outlook(tableWith({ ac: { total: 15, touch: 11 } }), 'maeva', 'acid-arrow')?.rollsToHit).toBe(true);
  });
});

it('takes no cure to be welcome to an undead ally', () => {
  const { state } = tableWith({ type: 'undead' });
  const [witch, foe] = [creatureOf(state, 'witch'), creatureOf(state, 'foe')];
  expect(usualStance(spellOf('cure-light-wounds'), witch, foe)).toEqual({ id: 'foe' });
  expect(usualStance(spellOf('cure-light-wounds'), witch, witch)).toEqual({ id: 'witch', willing: true });
});

it('tells a version that is rolled from one that is chosen', () => {
  expect(hasAutomaticVersion(spellOf('prismatic-spray'))).toBe(true);
  expect(hasAutomaticVersion(spellOf('resist-energy'))).toBe(false);
});

it.each(['feeblemind', 'flesh-to-stone', 'antimagic-field'])('says why a caster under %s cannot cast', (spell) => {
  const table = tableWith();
  const why = () => whyCannotCast(table.state, creatureOf(table.state, 'maeva'), catalogue);
  expect(why()).toBeUndefined();
  table.play({ do: 'receive', spell, casterLevel: 11, targets: ['maeva'] });
  expect(why()?.reason).toMatch(/^(unable|ability-too-low)$/);
});

it('lists the spells that their caster can make act again', () => {
  const table = tableWith();
  table.cast({ who: 'maeva', spell: 'mage-armor', targets: ['maeva'] });
  table.cast({ who: 'maeva', spell: 'flaming-sphere' });
  const atWork = (who: string) => spellsAtWork(table.state, creatureOf(table.state, who)).map(({ source }) => source);
  expect(atWork('maeva')).toEqual(['flaming-sphere']);
  expect(atWork('witch')).toEqual([]);
});
