/** Typed dice, and the steps that manage a table. */
import { expect, test } from 'vitest';
import { caster, slotless, standard, TAM, withRulings } from './game.ts';

test('typed dice are asked for one at a time, and nothing changes until the last', () => {
  const { cast, table } = slotless(caster('wizard', 5), TAM);
  const before = table.state;
  const ask = (dice: object) => cast('fireball', { targets: ['tam'], ask: true, dice });
  expect(ask({})).toMatchObject({ outcome: 'needs-die', next: { id: 'casting', sides: 20, needs: 6 } });
  expect(ask({ casting: 6 }).next).toMatchObject({ id: 'save', needs: 17 });
  expect(ask({ casting: 6, save: 3 }).next).toMatchObject({ id: 'damage', count: 5, sides: 6 });
  expect(table.state).toBe(before);
  expect(ask({ casting: 6, save: 3, damage: 19 })).toMatchObject({ outcome: 'cast', amounts: [{ total: 19 }] });
});

test('a one-off modifier reaches the check that it names', () => {
  expect(slotless(caster('wizard', 5)).check('fireball', { modifiers: { casting: -3 } }).bonus).toBe(6);
});

test('a situation joins every casting until it is cleared', () => {
  const { play, cast } = slotless(caster('wizard', 5));
  play('set', { distractions: [{ kind: 'rain' }] });
  expect(cast('light').checks).toMatchObject([{ id: 'rain' }]);
  expect(cast('shield', { take10: true }).reason).toBe('cannot-take-10');
  play('set', { distractions: [], conditions: ['stunned'] });
  expect(cast('light').refusal).toEqual({ reason: 'unable', condition: 'stunned' });
});

test('a step that belongs to the other rules is refused', () => {
  expect(slotless(caster('wizard', 5)).play('prepare', { spells: ['shield'] }).reason).toBe('wrong-rules');
  expect(standard(caster('sorcerer', 5)).cast('shield', { extend: 1 }).reason).toBe('wrong-rules');
});

test('the steps of a night come in order', () => {
  const { play } = standard(TAM);
  const kinds = ['wake', 'sleep', 'sleep', 'resume', 'interrupt', 'interrupt', 'wake'] as const;
  expect(kinds.map((kind) => play(kind).reason)).toEqual([
    'not-resting',
    undefined,
    'already-resting',
    'not-interrupted',
    undefined,
    'already-interrupted',
    undefined,
  ]);
});

test('the table corrects fatigue and sleep debt, which do not follow it to the standard rules', () => {
  const { play, check, status } = slotless(caster('wizard', 5));
  play('correct', { fatigue: 2.5, sleepDebt: 3 });
  expect(check('fireball').bonus).toBe(9 - 2 - 3);
  play('rules', { rules: 'standard' });
  expect(status()).toMatchObject({ fatigue: 0, sleepDebt: 0 });
});

test('the table corrects slots and copies', () => {
  const { play, cast } = standard(caster('wizard', 1, { prepared: ['shield'] }), caster('sorcerer', 1));
  play('correct', { copies: [{ index: 0, state: 'spent' }] });
  play('correct', { who: 'sorcerer', slots: [{ level: 1, spent: 4 }] });
  expect([cast('shield').reason, cast('shield', { who: 'sorcerer' }).reason]).toEqual(['not-prepared', 'no-slot']);
  expect(play('correct', { copies: [{ index: 5, state: 'ready' }] }).reason).toBe('no-such-copy');
});

test('an edited sheet keeps the day so far, less the copies that no longer fit', () => {
  const { play, status } = standard(caster('wizard', 5, { prepared: ['shield', 'fireball'] }));
  play('edit', { creature: caster('wizard', 4) });
  expect(status().classes.wizard).toMatchObject({ casterLevel: 4, prepared: [{ spell: 'shield' }] });
});

test('a creature joins and leaves, and its spells on others keep running', () => {
  const { play, cast, status } = standard(caster('sorcerer', 6));
  play('add', { creature: TAM });
  cast('haste', { targets: ['tam'] });
  play('remove');
  expect(status('tam').effects).toEqual(['haste']);
  expect(() => status('sorcerer')).toThrow(/sorcerer/);
});

test('notes and favourites are kept', () => {
  const { play, table } = standard(caster('sorcerer', 6));
  play('note', { spell: 'Boule de feu', text: 'Not indoors' });
  play('favorite', { spell: 'Boule de feu' });
  expect(table.state).toMatchObject({
    notes: [{ spell: 'fireball' }],
    creatures: [{ sheet: { favorites: ['fireball'] } }],
  });
});

test('a creature bears at most 500 effects of the user’s own', () => {
  const { play } = standard(TAM);
  const reasons = Array.from({ length: 501 }, () => play('effect', { targets: ['tam'], source: 'ward' }).reason);
  expect(reasons.indexOf('limit')).toBe(500);
});

test('seeded dice move on after a fizzle, although it changes nothing', () => {
  const { cast } = withRulings({ dcBase: 30, dcPerLevel: 0, fatigueByLevel: Array(10).fill(0) }, caster('wizard', 5));
  const faces = Array.from({ length: 8 }, () => cast('fireball').checks[0]?.die);
  expect(new Set(faces.slice(4)).size).toBeGreaterThan(1);
});

test('the table corrects the bonded object’s daily use, and yesterday’s list', () => {
  const { play, cast, status } = standard(caster('wizard', 5, { bondedObject: true }), caster('cleric', 1));
  play('correct', { bondedObject: false, yesterday: ['Boule de feu'] });
  expect(cast('shield', { bondedObject: true }).outcome).toBe('refused');
  expect(status().classes.wizard.yesterday).toMatchObject([{ spell: 'fireball' }]);
  play('correct', { bondedObject: true });
  expect(cast('shield', { bondedObject: true }).outcome).toBe('cast');
  expect(play('correct', { who: 'cleric', bondedObject: true }).reason).toBe('no-feature');
});
