/** The tables and worked examples of the slotless text, and what a table can change. */
import { describe, expect, test } from 'vitest';
import { caster, ids, scores, slotless, withRulings } from './game.ts';

const EVOKER = { school: 'evocation', opposed: ['enchantment', 'necromancy'] };
const BY_LEVEL = [
  'light',
  'shield',
  'blur',
  'fireball',
  'stoneskin',
  'teleport',
  'disintegrate',
  'finger-of-death',
  'maze',
  'time-stop',
];

test.each([
  ['bard', '11122233344455566666'],
  ['druid', '11223344556677889999'],
  ['sorcerer', '11122334455667788999'],
  ['wizard', '11223344556677889999'],
  ['paladin', '00011122233344444444'],
  ['cleric', '11223344556677889999'],
  ['ranger', '00011122233344444444'],
])('V1: the highest spell level of a %s, from level 1 to 20', (id, column) => {
  const levels = [...column].map((_, index) => slotless(caster(id, index + 1)).status().classes[id]?.maxSpellLevel);
  expect(levels.join('')).toBe(column);
});

test.each([0, 1, 1, 1, 2, 2, 2, 3, 3, 3].map((fatigue, level) => [level, fatigue]))(
  'V2, V4: level %i has its DC, and tires by %i',
  (level, fatigue) => {
    const { cast, status } = slotless(caster('wizard', 20, {}, scores(40)));
    const { outcome, checks } = cast(BY_LEVEL[level] ?? '', { take10: true });
    expect([outcome, status().fatigue]).toEqual(['cast', fatigue]);
    expect(checks).toMatchObject(level === 0 ? [] : [{ dc: 5 * level, bonus: 35 }]);
  },
);

test.each([
  [10, 'cast', 2],
  [9, 'fizzled', 0],
  [6, 'fizzled', 0],
  [5, 'strained', 2],
  [1, 'mishap', 2],
])('V2: at +15 against DC 25, a %i is %s', (casting, outcome, fatigue) => {
  const { cast, status } = slotless(caster('wizard', 11));
  expect([cast('teleport', { dice: { casting } }).outcome, status().fatigue]).toEqual([outcome, fatigue]);
});

test('V3: a mishap is offered, and applied only when the GM says so', () => {
  const { cast, play } = slotless(caster('wizard', 11));
  expect(play('mishap').reason).toBe('no-mishap');
  const result = cast('teleport', { dice: { casting: 1, mishap: 7 } });
  expect([result.mishap?.id, result.amounts, ids(result)]).toEqual(['delay', undefined, ['casting']]);
  expect(play('mishap', { choice: 'surge', dice: { damage: 17 } })).toMatchObject({
    mishap: { damage: '5d6' },
    amounts: [{ total: 17 }],
  });
  expect(play('mishap').reason).toBe('no-mishap');
});

describe('V6', () => {
  test.each([
    ['shield', 3 * 10 + 2],
    ['time-stop', 4 * 14_400 + 2 * 600 + 24 * 10 + 9],
  ])('+10 on %s takes %i rounds', (spell, rounds) => {
    const { check, status } = slotless(caster('wizard', 20, {}, scores(20)));
    expect(check(spell, { extend: 5 }).bonusTerms).toContainEqual({ reason: 'longer-incantation', value: 10 });
    expect(status().clock).toBe(rounds);
  });

  test('a quickened spell takes no step, and nothing lasts past a thousand years', () => {
    const { cast } = slotless(caster('wizard', 20, {}, { ...scores(20), feats: ['quicken-spell'] }));
    expect(cast('shield', { metamagic: ['quicken-spell'], extend: 1 }).reason).toBe('cannot-extend');
    expect(cast('time-stop', { extend: 30 }).refusal).toEqual({ reason: 'cannot-extend', cause: 'too-long' });
  });
});

test('V7: a distraction after the start has the die rolled instead', () => {
  const { play } = slotless(caster('wizard', 5));
  play('begin', { spell: 'sleep', take10: true });
  play('disturb', { distractions: [{ kind: 'rain' }] });
  expect(play('complete', { dice: { casting: 3 } }).checks).toMatchObject([{ die: 3 }]);
});

test('V8: nights of 2, 4, 10 and 6 hours give 6, 14, 4 and 6', () => {
  const { play, status } = slotless(caster('wizard', 5));
  expect([2, 4, 10, 6].map((hours) => play('rest', { hours }) && status().sleepDebt)).toEqual([6, 14, 4, 6]);
});

test('V8: two hours on watch leave a night of six', () => {
  const { play, status } = slotless(caster('wizard', 5), caster('bard', 5));
  play('rest', { hours: 8, watches: [{ who: ['wizard'], from: 3, hours: 2 }] });
  expect([status().sleepDebt, status('bard').sleepDebt]).toEqual([2, 0]);
});

test('V11: the chance is at most 100, and is rolled even then', () => {
  const { play, cast } = slotless(caster('wizard', 5));
  play('set', { spellbook: false });
  play('wait', { days: 44 });
  expect(cast('fireball', { dice: { recall: 100 } })).toMatchObject({
    outcome: 'forgotten',
    checks: [{ chance: 100 }],
  });
});

test('V12: failing DC 20 and 19 and passing 18 refreshes the shared spells up to level 3', () => {
  const { play, cast } = slotless(caster('wizard', 10));
  play('set', { spellbook: false });
  play('wait', { days: 5 });
  const spells = ['shield', 'fireball', 'stoneskin', 'teleport'];
  const { checks } = play('borrow', { book: 'red', spells, readMagic: true, dice: { study: [19, 18, 18] } });
  expect(checks).toMatchObject([{ dc: 20 }, { dc: 19 }, { dc: 18, passed: true }]);
  const rolled = ['light', 'blur', ...spells].filter((spell) => ids(cast(spell)).includes('recall'));
  expect(rolled).toEqual(['blur', 'stoneskin', 'teleport']);
});

test('V13: the bonded object keeps its bans', () => {
  const { cast } = slotless(caster('wizard', 9, { ...EVOKER, bondedObject: true }, { feats: ['still-spell'] }));
  expect(cast('sleep', { bondedObject: true }).reason).toBe('opposed-school');
  expect(cast('shield', { bondedObject: true, metamagic: ['still-spell'] }).reason).toBe('metamagic-not-allowed');
});

describe('what a table can change', () => {
  const twoClasses = {
    ...caster('cleric', 5),
    classes: [
      { class: 'cleric', level: 5 },
      { class: 'sorcerer', level: 1 },
    ],
  };

  test.each([
    ['affinitiesCombine', caster('cleric', 5, { domains: ['healing'] }), 'cure-light-wounds', [13, 0.25], [11, 0.5]],
    ['sorcererAffinityCrossesClasses', twoClasses, 'bless', [11, 0.5], [9, 1]],
    ['bardsShareSorcererAffinity', caster('bard', 5), 'grease', [11, 0.5], [9, 1]],
    ['spontaneousCastersShareSorcererAffinity', caster('oracle', 5), 'bless', [11, 0.5], [9, 1]],
    ['mysterySpellsAreDomainSpells', caster('oracle', 5, { mystery: 'flame' }), 'burning-hands', [11, 0.5], [9, 1]],
  ])('%s', (name, creature, spell, on, off) => {
    const seen = [true, false].map((value) => {
      const { check, status } = withRulings({ [name]: value }, creature);
      return [check(spell).bonus, status().fatigue];
    });
    expect(seen).toEqual([on, off]);
  });

  test.each([true, false])('cantripsRestartRecovery: %s', (value) => {
    const { check, cast, play, status } = withRulings({ cantripsRestartRecovery: value }, caster('wizard', 5));
    check('shield');
    play('wait', { minutes: 30 });
    cast('light');
    play('wait', { minutes: 30 });
    expect(status().fatigue).toBe(value ? 1 : 0);
  });

  test.each([true, false])('lostSpellsTire: %s', (value) => {
    const { cast, status } = withRulings({ lostSpellsTire: value }, caster('wizard', 5, {}, { armor: 'leather' }));
    cast('shield', { dice: { armor: 1 } });
    cast('shield', { distractions: [{ kind: 'defensive' }], dice: { defensive: 1 } });
    expect(status().fatigue).toBe(value ? 2 : 0);
  });

  test.each([true, false])('metamagicWithinClassLevel: %s', (value) => {
    const feats = ['empower-spell', 'heighten-spell'];
    const { cast } = withRulings({ metamagicWithinClassLevel: value }, caster('wizard', 5, {}, { feats }));
    expect(cast('fireball', { metamagic: ['empower-spell'] }).reason).toBe(value ? 'metamagic-too-high' : undefined);
    expect(cast('fireball', { heightenTo: 4 }).reason).toBe('level-too-high');
  });

  test.each([true, false])('naturalTwentyCasts: %s', (value) => {
    const { check } = withRulings({ naturalTwentyCasts: value }, caster('wizard', 17, {}, scores(19)));
    expect(check('time-stop')).toMatchObject({ dc: 45, bonus: 21, passed: value });
  });

  test('dcBase, dcPerLevel, fatigueByLevel and recoveryMinutes', () => {
    const fatigueByLevel = [0, 0, 0, 2.5, 0, 0, 0, 0, 0, 0];
    const { check, play, status } = withRulings(
      { dcBase: 8, dcPerLevel: 3, fatigueByLevel, recoveryMinutes: 2 },
      caster('wizard', 5),
    );
    expect(check('fireball').dc).toBe(17);
    expect([19, 1].map((rounds) => play('wait', { rounds }) && status().fatigue)).toEqual([2.5, 0]);
  });

  test.each([
    ['removes-fatigue', 'wrong-item', undefined],
    ['skips-check', undefined, 'wrong-item'],
    ['nothing', 'wrong-item', 'wrong-item'],
  ])('pearlOfPower: %s', (pearlOfPower, skipping, easing) => {
    const items = [{ kind: 'pearl', id: 'pearl', spellLevel: 1 }];
    const { check, cast, play, status } = withRulings({ pearlOfPower }, caster('wizard', 5, {}, { items }));
    check('shield');
    expect(play('regain', { spell: 'shield', item: 'pearl' }).reason).toBe(easing);
    expect(status().fatigue).toBe(easing ? 1 : 0);
    const { reason, checks } = cast('shield', { pearl: 'pearl' });
    expect([reason, checks]).toEqual([skipping, []]);
  });
});
