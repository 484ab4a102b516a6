/** S11. */
import { describe, expect, test } from 'vitest';
import { caster, effortless, ids, scores, standard, TAM } from './game.ts';

const FEATS = { feats: ['empower-spell', 'maximize-spell', 'spell-penetration', 'greater-spell-penetration'] };
const DEMON = { id: 'demon', hitDice: 9, spellResistance: 24 };
const table = () => effortless(caster('wizard', 10, {}, FEATS), caster('cleric', 10), { id: 'tam' }, DEMON);

test('resistance comes before the save, which halves one roll of the dice', () => {
  const dice = { resistance: 9, save: [16, 17], damage: 35 };
  expect(table().cast('fireball', { targets: ['demon', 'tam', 'cleric'], dice })).toMatchObject({
    checks: [{}, { id: 'resistance', dc: 24, bonus: 14, target: 'demon' }, { dc: 17, target: 'tam' }, { dc: 17 }],
    targets: { demon: 'resisted', tam: 'affected', cleric: 'saved' },
    amounts: [
      { target: 'tam', total: 35 },
      { target: 'cleric', total: 17 },
    ],
  });
});

test.each([
  [['empower-spell'], { damage: 35 }, 52],
  [['maximize-spell'], {}, 60],
  [['empower-spell', 'maximize-spell'], { damage: 35 }, 60 + 17],
])('10d6 with %j', (metamagic, dice, total) => {
  expect(table().cast('fireball', { metamagic, dice }).amounts).toMatchObject([{ total }]);
});

test('missiles and rays are shared, and a critical hit doubles the dice', () => {
  const { cast } = table();
  expect(cast('magic-missile', { targets: ['tam', 'cleric'] }).amounts).toMatchObject([
    { count: 3, plus: 3 },
    { count: 2, plus: 2 },
  ]);
  const rays = cast('scorching-ray', {
    targets: [
      { id: 'tam', touch: 'critical' },
      { id: 'cleric', touch: 'miss' },
    ],
  });
  expect(rays).toMatchObject({ amounts: [{ count: 8 }], targets: { cleric: 'missed' } });
  expect(table().status().heldCharge).toBeUndefined();
});

test('a harmless spell meets resistance unless lowered, and a save only if resisted', () => {
  const { cast } = table();
  const checks = (target: object) => ids(cast('haste', { targets: [target] })).slice(1);
  expect(checks({ id: 'demon' })).toEqual(['resistance']);
  expect(checks({ id: 'demon', lowersResistance: true })).toEqual([]);
  expect(checks({ id: 'tam', resists: true })).toEqual(['save']);
});

test('one’s own resistance never applies, and a personal spell lands on its caster', () => {
  const { cast, status } = effortless(caster('wizard', 5, {}, { spellResistance: 99 }), TAM);
  cast('haste', { targets: ['wizard'] });
  cast('shield', { targets: ['tam'] });
  expect([status().effects, status('tam').effects]).toEqual([['haste', 'shield'], []]);
});

test('a cure heals the living and harms the undead, who save', () => {
  const { cast } = effortless(caster('cleric', 7), TAM, { id: 'ghoul', undead: true } as { id: string });
  expect(cast('cure-light-wounds', { targets: ['tam'], dice: { healing: 4 } }).amounts).toMatchObject([
    { heals: true, total: 9 },
  ]);
  expect(cast('cure-light-wounds', { targets: ['ghoul'], dice: { save: 20, damage: 4 } }).amounts).toMatchObject([
    { heals: false, total: 4 },
  ]);
});

test('a save lessens a spell as its page says', () => {
  const { cast, status } = table();
  cast('cause-fear', { targets: ['tam'], dice: { save: 20 } });
  expect(status('tam')).toMatchObject({ conditions: ['shaken'], running: [{ roundsLeft: 1 }] });
});

test('a bonus against fear counts only against fear', () => {
  const { cast, receive, status } = table();
  receive('bless', 'tam');
  expect(status('tam').bonuses.will).toBe(0);
  const bonuses = ['slow', 'cause-fear'].map(
    (spell) => cast(spell, { targets: ['tam'], dice: { save: 20 } }).checks[1],
  );
  expect(bonuses).toMatchObject([{ bonus: 0 }, { bonus: 1 }]);
});

test('an ally takes enlarge person without a save, and anyone else saves', () => {
  const party = { side: 'party' };
  const { cast, receive, status } = effortless(caster('wizard', 5, {}, party), caster('cleric', 5, {}, party), TAM);
  receive('invisibility', 'wizard');
  expect(ids(cast('enlarge-person', { targets: ['cleric'] }))).toEqual(['casting']);
  expect([status().effects, status('cleric').bonuses.str]).toEqual([['invisibility'], 2]);
  expect(ids(cast('enlarge-person', { targets: ['tam'] }))).toEqual(['casting', 'save']);
});

test.each(['vampiric-touch', 'freezing-sphere', 'legend-lore'])('%s leaves no effect without end', (spell) => {
  const { cast, status } = effortless(caster('wizard', 12), TAM);
  expect(cast(spell, { targets: [{ id: 'tam', willing: true }] }).outcome).toBe('cast');
  expect([...status().running, ...status('tam').running].filter(({ roundsLeft }) => roundsLeft === null)).toEqual([]);
});

describe('a missed melee touch', () => {
  const miss = { targets: [{ id: 'tam', touch: 'miss' }] };

  test('is held until it is delivered', () => {
    const { cast, play } = table();
    cast('shocking-grasp', miss);
    play('deliver', { target: miss.targets[0] });
    play('wait', { hours: 1 });
    expect(play('deliver', { target: 'tam' }).amounts).toMatchObject([{ count: 5, sides: 6 }]);
    expect(play('deliver', { target: 'tam' }).reason).toBe('no-charge-held');
  });

  test('is lost when another spell is cast', () => {
    const { cast, play } = table();
    cast('shocking-grasp', miss);
    cast('light');
    expect(play('deliver', { target: 'tam' }).reason).toBe('no-charge-held');
  });
});

describe('attacks', () => {
  function hidden() {
    const game = effortless(caster('wizard', 18, {}, scores(20)), TAM);
    for (const spell of ['invisibility', 'sanctuary', 'greater-invisibility']) game.receive(spell, 'wizard', 50);
    return game;
  }

  test.each([
    ...[
      'magic-missile',
      'charm-person',
      'enervation',
      'grease',
      'waves-of-fatigue',
      'pyrotechnics',
      'trap-the-soul',
    ].map((spell) => [spell, 1] as const),
    ...['summon-monster-iii', 'haste', 'silent-image', 'dispel-magic'].map((spell) => [spell, 3] as const),
  ])('%s leaves %i of the three wards', (spell, left) => {
    for (const aim of [{}, { targets: ['tam'] }]) {
      const { cast, status } = hidden();
      cast(spell, aim);
      expect(status().effects).toHaveLength(left);
    }
  });

  test('slow is an attack even when it only dispels haste', () => {
    const { cast, receive, status } = hidden();
    receive('haste', 'tam');
    cast('slow', { targets: ['tam'] });
    expect(status().effects).toEqual(['greater-invisibility']);
  });

  test('grease on armour is none', () => {
    const { cast, status } = hidden();
    cast('grease', { targets: ['tam'], version: 'armor' });
    expect(status().effects).toHaveLength(3);
  });

  test('any offensive action is one', () => {
    const { play, status } = hidden();
    play('attack');
    expect(status().effects).toEqual(['greater-invisibility']);
  });
});

test.each([
  ['magic-missile', { damage: 6 }, { id: 'injury', dc: 10 + 9 + 1 }],
  ['slow', { save: 1 }, { id: 'spell', dc: 17 + 1 }],
])('%s on someone who is casting calls for concentration', (spell, dice, check) => {
  const { cast, play } = standard(caster('sorcerer', 6), caster('bard', 1));
  play('begin', { who: 'bard', spell: 'sleep' });
  const { checks } = cast(spell, { targets: ['bard'], dice: { ...dice, [check.id]: 1 } });
  expect(checks.at(-1)).toMatchObject({ ...check, target: 'bard', passed: false });
  expect(play('complete', { who: 'bard' }).reason).toBe('not-casting');
});
