/** Items, spell-like abilities and spells of the user's own, under V14 too. */
import { expect, test } from 'vitest';
import { caster, ids, slotless, standard, TAM } from './game.ts';

function holding(item: object, id = 'wizard', level = 3, entry = {}, rules = slotless) {
  const game = rules(caster(id, level, entry, { items: [{ id: 'it', ...item }] }), TAM);
  return {
    ...game,
    use: (spell: string, fields = {}) => game.cast(spell, { item: 'it', ...fields }),
    left: () => game.status().items[0]?.left,
  };
}

test('a wand casts at its own level and DC, with no check or fatigue', () => {
  const { use, left, status } = holding({ kind: 'wand', spell: 'fireball' });
  expect(use('fireball')).toMatchObject({
    outcome: 'cast',
    checks: [],
    provokes: false,
    spell: { casterLevel: 5, saveDc: 14 },
  });
  expect([left(), status().fatigue, use('shield').reason]).toEqual([49, 0, 'not-known']);
});

test('several charges in one go stop when the wand is empty', () => {
  const { use } = holding({ kind: 'wand', spell: 'cure-light-wounds', uses: 2 }, 'ranger', 1);
  expect(use('cure-light-wounds', { times: 3, dice: { healing: [3, 8] } }).total).toBe(4 + 9);
  expect(use('cure-light-wounds').reason).toBe('no-uses');
});

test('a wand off the class list needs Use Magic Device at DC 20', () => {
  const { use, left } = holding({ kind: 'wand', spell: 'bless' });
  expect(use('bless').reason).toBe('not-known');
  const outcomes = [19, 20].map(
    (face) => use('bless', { useMagicDevice: true, dice: { 'use-magic-device': face } }).outcome,
  );
  expect([outcomes, left()]).toEqual([['fizzled', 'cast'], 49]);
});

test.each([
  [{ scroll: 3 }, 'cast', 0],
  [{ scroll: 2, wisdom: 2 }, 'fizzled', 1],
  [{ scroll: 2, wisdom: 1 }, 'mishap', 0],
])('a scroll of caster level 5, read at 3 with %j', (dice, outcome, kept) => {
  const { use, left } = holding({ kind: 'scroll', spell: 'fireball' });
  const result = use('fireball', { dice });
  expect([result.outcome, result.checks[0], left()]).toMatchObject([outcome, { dc: 6, bonus: 3 }, kept]);
});

test('a scroll within reach needs no check, but the right kind of magic', () => {
  expect(ids(holding({ kind: 'scroll', spell: 'shield' }).use('shield'))).toEqual([]);
  expect(holding({ kind: 'scroll', spell: 'light', magic: 'divine' }).use('light').reason).toBe('wrong-item');
});

test('a staff uses its wielder’s DC, and caster level if higher', () => {
  const { use, left } = holding({ kind: 'staff', spells: [{ spell: 'fireball', charges: 2 }] }, 'wizard', 9);
  expect([use('fireball').spell, left()]).toMatchObject([{ casterLevel: 9, saveDc: 17 }, 8]);
});

test('anyone drinks a potion, and bears its spell', () => {
  const { use, status } = holding({ kind: 'potion', spell: 'bulls-strength' }, 'fighter');
  use('bulls-strength');
  expect(status()).toMatchObject({ bonuses: { str: 4 }, running: [{ roundsLeft: 30 }] });
});

test('a spell-like ability has no components, and comes back each day', () => {
  const { use, play } = holding({ kind: 'spell-like', spell: 'darkness', uses: 1 }, 'fighter', 6);
  play('set', { conditions: ['silenced', 'bound'] });
  expect(use('darkness')).toMatchObject({ outcome: 'cast', checks: [], spell: { casterLevel: 6, saveDc: 16 } });
  expect(use('darkness').reason).toBe('no-uses');
  play('rest', { hours: 8 });
  expect(use('darkness').outcome).toBe('cast');
});

test('a pearl gives back one cast spell of its level a day', () => {
  const { cast, play } = holding(
    { kind: 'pearl', spellLevel: 1 },
    'wizard',
    3,
    { prepared: ['shield', 'blur'] },
    standard,
  );
  const regain = (spell: string) => cast(spell).outcome === 'cast' && play('regain', { spell, item: 'it' }).reason;
  expect([regain('blur'), regain('shield'), regain('shield')]).toEqual(['wrong-item', undefined, 'no-uses']);
});

test('a lesser rod gives its feat three times a day, up to level 3, at no cost in level', () => {
  const { cast, left } = holding({ kind: 'rod', metamagic: 'extend-spell', grade: 'lesser' }, 'wizard', 7);
  expect(cast('stoneskin', { rod: 'it' }).reason).toBe('wrong-item');
  expect([cast('haste', { rod: 'it' }).spell, left()]).toMatchObject([{ effectiveLevel: 3, durationRounds: 14 }, 2]);
});

test('a daily counter is spent, corrected and renewed', () => {
  const { play, left } = holding({ kind: 'counter', uses: 5 });
  expect([play('use', { item: 'it', times: 3 }).reason, play('use', { item: 'it', times: 3 }).reason]).toEqual([
    undefined,
    'no-uses',
  ]);
  play('correct', { items: [{ item: 'it', left: 1 }] });
  expect(left()).toBe(1);
  play('wait', { days: 1 });
  expect(left()).toBe(5);
});

test('a spell of one’s own works like any other', () => {
  const { play, cast, status } = standard(caster('sorcerer', 8), TAM);
  const mechanics = { dice: { count: { max: 5 }, sides: 8 }, bonuses: [{ to: 'ac', value: -2 }] };
  const facts = { school: 'evocation', levels: { sorcerer: 2 }, range: { kind: 'close' }, mechanics };
  play('define', {
    definition: {
      name: 'Rime Lash',
      ...facts,
      duration: { kind: 'timed', rounds: {} },
      save: { kind: 'half', save: 'reflex' },
    },
  });
  const { spell } = cast('rime lash', { targets: ['tam'], dice: { save: 2 } });
  expect(spell).toMatchObject({ id: 'rime-lash', saveDc: 16, rangeFeet: 45, durationRounds: 8, damage: '5d8' });
  expect(status('tam').bonuses.ac).toBe(-2);
});
