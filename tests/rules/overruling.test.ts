/** The table's last word on what has landed, and on wounds. */
import { expect, test } from 'vitest';
import { caster, effortless } from './game.ts';

const ORC = { id: 'orc', hp: 20, hitDice: 4, type: 'humanoid', abilities: { con: 12 } };

function table(orc: object = {}) {
  const game = effortless(
    caster('wizard', 10, {}, { hp: 40, feats: ['dazing-spell'] }),
    { ...ORC, ...orc },
    { id: 'elf', hp: 50 },
  );
  return {
    ...game,
    overrule: (fields: object) => game.play('overrule', { target: 'orc', ...fields }),
    orc: () => game.status('orc'),
  };
}

test('an outcome can be overruled again and again, with the same dice', () => {
  const { cast, play, overrule, orc, status } = table();
  cast('fireball', { targets: ['elf', 'orc'], metamagic: ['dazing-spell'], dice: { save: [1, 1], damage: 34 } });
  play('damage', { targets: ['elf'], amount: 1 });
  expect(orc().dead).toBe(true);
  expect(overrule({ outcome: 'saved' }).amounts).toMatchObject([{ taken: 17 }]);
  expect(orc()).toMatchObject({ dead: false, hp: { current: 3 }, conditions: [] });
  overrule({ amount: 5, outcome: 'affected' });
  expect(orc()).toMatchObject({ hp: { current: 15 }, conditions: ['dazed'] });
  overrule({ outcome: 'resisted' });
  expect(orc()).toMatchObject({ hp: { current: 20 }, conditions: [], effects: [] });
  overrule({ outcome: 'affected' });
  expect(orc()).toMatchObject({ dead: true, hp: { current: -14 } });
  expect(status('elf').hp?.current).toBe(15);
});

test('an effect runs from when the spell landed, and later changes stay', () => {
  const { cast, play, overrule, orc } = table();
  cast('hold-person', { targets: ['orc'], dice: { save: 20 } });
  play('wait', { rounds: 3 });
  play('set', { who: 'orc', conditions: ['prone'] });
  overrule({ outcome: 'affected' });
  expect(orc()).toMatchObject({ conditions: ['paralyzed', 'prone'], running: [{ roundsLeft: 7 }] });
  overrule({ outcome: 'immune' });
  expect(orc()).toMatchObject({ conditions: ['prone'], effects: [] });
});

test('a protection that was used up comes back', () => {
  const { cast, receive, overrule, orc } = table();
  receive('protection-from-energy', 'orc', 2, { version: 'fire' });
  cast('fireball', { targets: ['orc'], dice: { save: 1, damage: 30 } });
  expect(orc()).toMatchObject({ hp: { current: 14 }, effects: [] });
  overrule({ outcome: 'saved' });
  expect(orc()).toMatchObject({ hp: { current: 20 }, running: [{ counter: 24 - 15 }] });
});

test('a ward can be overruled, and the dice that it spared are rolled', () => {
  const { cast, receive, overrule, orc } = table();
  receive('shield', 'orc');
  expect(cast('magic-missile', { targets: ['orc'] }).targets).toEqual({ orc: 'immune' });
  overrule({ outcome: 'affected', dice: { damage: 10 } });
  expect(orc().hp?.current).toBe(20 - 15);
});

test('the caster loses what a missed touch did not steal', () => {
  const { cast, overrule, status } = table();
  cast('vampiric-touch', { targets: ['orc'], dice: { damage: 12 } });
  expect(status().hp?.temporary).toBe(12);
  overrule({ outcome: 'missed' });
  expect(status().hp?.temporary).toBe(0);
});

test('damage and healing can be overruled, but not before there is any', () => {
  const { play, overrule, orc } = table();
  expect(overrule({ amount: 1 }).reason).toBe('nothing-to-overrule');
  play('damage', { targets: ['orc'], amount: 51 });
  overrule({ amount: 15 });
  play('heal', { targets: ['orc'], amount: 2 });
  overrule({ amount: 6 });
  expect(orc()).toMatchObject({ dead: false, hp: { current: 11 } });
  expect(() => overrule({})).toThrow();
});

test('wounds can be set by hand, and the result names them', () => {
  const { play, orc } = table();
  const correct = (fields: object) => play('correct', { who: 'orc', ...fields });
  expect(correct({ hp: -3, stable: true, temporaryHp: 4, abilityDamage: { str: 2 } }).changes).toMatchObject([
    { field: 'currentHp', from: 20, to: -3 },
    { field: 'temporaryHp', from: 0, to: 4 },
    { field: 'stable', to: true },
    { field: 'abilityDamage', of: 'str', to: 2 },
  ]);
  correct({ hp: -12, temporaryHp: 1 });
  expect(orc()).toMatchObject({ dead: true, hp: { temporary: 1 } });
  correct({ hp: 5 });
  expect(orc()).toMatchObject({ dead: false, hp: { current: 5 } });
  expect(() => correct({ hp: 21 })).toThrow();
});
