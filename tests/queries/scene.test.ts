import { expect, test } from 'vitest';
import { creatureOf, HOUR, nightOptions, onlyBegins, remedyOptions, type Spell } from '../../src/engine/index.ts';
import { caster, scores, slotless, standard } from '../rules/game.ts';

const CLERIC = caster('cleric', 13, { castsUnprepared: true }, scores(20));

test('a wizard who has slept three hours is offered the five that are missing', () => {
  const { table } = standard(caster('wizard', 5));
  table.play({ do: 'sleep' });
  table.play({ do: 'wait', hours: 3 });
  expect(nightOptions(table)).toMatchObject({ canResume: false, sleepOn: { rounds: 5 * HOUR, ends: true } });
  table.play({ do: 'wait', hours: 5 });
  expect(nightOptions(table).sleepOn).toBeUndefined();
});

test('only a long casting in a fight ends on a later turn', () => {
  const { table } = standard(CLERIC);
  const waits = () => ['restoration', 'bless'].map((spell) => onlyBegins(table, { who: 'cleric', spell }));
  expect(waits()).toEqual([false, false]);
  table.play({ do: 'initiative', order: ['cleric'] });
  expect(waits()).toEqual([true, false]);
});

test.each([
  ['raise-dead', standard, { mayLoseSpells: true, mustChoose: false }],
  ['raise-dead', slotless, { mayLoseSpells: false, mustChoose: false }],
  ['resurrection', standard, { mayLoseSpells: false, mustChoose: false }],
  ['restoration', standard, { mayLoseSpells: false, mustChoose: true }],
  ['greater-restoration', standard, { mayLoseSpells: false, mustChoose: false }],
])('what %s asks and risks, on a caster with both kinds of negative level (%#)', (spell, rules, expected) => {
  const { table } = rules(CLERIC);
  table.play({ do: 'set', who: 'cleric', negativeLevels: 1 });
  table.play({ do: 'correct', who: 'cleric', permanentNegativeLevels: 1 });
  const { state, spells } = table;
  expect(remedyOptions(state, spells.get(spell) as Spell, creatureOf(state, 'cleric'))).toEqual({
    ...expected,
    restsOnDice: false,
  });
});
