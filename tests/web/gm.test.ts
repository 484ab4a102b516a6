import { describe, expect, test } from 'vitest';
import { CLASSES } from '../../src/engine/data/classes.ts';
import { atBest } from '../../src/engine/queries/forecast.ts';
import { levelFor } from '../../src/engine/queries/known-spells.ts';
import { currentModifiers } from '../../src/engine/queries/modifiers.ts';
import { total } from '../../src/engine/result/terms.ts';
import { spellsAtTable } from '../../src/engine/spell/look-up.ts';
import { creatureOf } from '../../src/engine/state/state.ts';
import { highestSpellLevel, PLAIN_ENEMY, type QuickEnemy, sheetOf } from '../../src/web/gm/party/enemies.ts';
import { caster, open, scores, slotless, standard, TAM } from '../rules/game.ts';

describe('the forecast of a raising', () => {
  const RAISE = { do: 'cast', who: 'cleric', spell: 'raise-dead', targets: ['tam'] } as const;
  const PREPARE = { do: 'prepare', who: 'cleric', spells: ['raise-dead'] } as const;
  // Nine days at caster level 9, of which the casting takes the last minute.
  const LAST_START = 9 * 14_400 - 10;

  function deadFor(rounds: number, rules = standard) {
    const game = rules(caster('cleric', 9, {}, scores(20)), TAM);
    game.play('set', { who: 'tam', dead: true });
    game.play('wait', { rounds });
    return game;
  }

  test.each([
    [LAST_START, 'cast'],
    [LAST_START + 1, 'wasted'],
  ])('after %i rounds, it counts the casting time: %s', (rounds, outcome) => {
    const { table, play } = deadFor(rounds);
    expect(atBest(table, [PREPARE, RAISE]).result.outcome).toBe(outcome);
    play('initiative', { order: ['cleric'] });
    expect(atBest(table, [PREPARE, RAISE]).result.outcome).toBe(outcome);
  });

  test('it counts a longer incantation, and takes the casting check to succeed', () => {
    const { table } = deadFor(LAST_START, slotless);
    expect(atBest(table, [RAISE]).result).toMatchObject({ outcome: 'cast', cost: { materialGp: 5000 } });
    expect(atBest(table, [{ ...RAISE, extend: 1 }]).result.cause).toBe('dead-too-long');
  });
});

describe('a quick enemy', () => {
  function withEnemy(rules: string, fields: Partial<QuickEnemy>) {
    const enemy = { ...PLAIN_ENEMY, ...fields };
    const table = open({ rules, creatures: [{ id: 'foe', ...sheetOf(enemy) }] });
    return { table, highest: highestSpellLevel(table, enemy) };
  }

  test.each(Object.keys(CLASSES).flatMap((id) => ['standard', 'slotless'].map((rules) => [id, rules])))(
    'a %s can begin every spell that it is said to have, under the %s rules',
    (classId, rules) => {
      const { table, highest = -1 } = withEnemy(rules, { classId });
      const foe = creatureOf(table.state, 'foe');
      const had = spellsAtTable(table.state, table.spells).filter((spell) => (levelFor(foe, spell) ?? 10) <= highest);
      expect(had.length).toBeGreaterThan(0);
      const refused = had.filter(({ id }) => table.decide({ do: 'begin', who: 'foe', spell: id }).result.refusal);
      expect(refused.map(({ id }) => id)).toEqual([]);
    },
  );

  test.each([
    [{ classId: 'cleric', level: 5 }, 3],
    [{ classId: 'sorcerer', level: 5 }, 2],
    [{ classId: 'wizard', level: 9, score: 12 }, 2],
    [{ classId: 'wizard', score: 9 }, undefined],
    [{ classId: 'paladin', level: 3 }, undefined],
    // A paladin 4 has bonus spells only.
    [{ classId: 'paladin', level: 4, score: 11 }, undefined],
  ])('%j casts up to level %s', (fields, level) => {
    expect(withEnemy('standard', fields).highest).toBe(level);
  });

  test('a cleric has the slots of the class table, and no more', () => {
    // One third-level slot at level 5, and one for Wis 18.
    const { table } = withEnemy('standard', { classId: 'cleric' });
    const casts = ['prayer', 'dispel-magic', 'prayer'].map((spell) => table.cast({ who: 'foe', spell }));
    expect(casts.map(({ outcome, reason }) => reason ?? outcome)).toEqual(['cast', 'cast', 'no-slot']);
  });
});

test('negative levels and conditions count beside the bonuses of effects', () => {
  const { table, play, receive } = standard({ ...caster('wizard', 8), id: 'tam' });
  receive('heroism', 'tam');
  play('set', { negativeLevels: 3, conditions: ['shaken'] });
  const modifiers = currentModifiers(creatureOf(table.state, 'tam'));
  // +2 morale, −2 shaken, −3; heroism and fear leave CMD and caster level alone, and all three leave AC.
  const totals = (['attack', 'will', 'skills', 'cmd', 'casterLevel', 'ac'] as const).map((to) =>
    total(modifiers.get(to) ?? []),
  );
  expect(totals).toEqual([-3, -3, -3, -3, -3, 0]);
});
