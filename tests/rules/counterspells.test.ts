/** S9, S10 and V14. */
import { describe, expect, test } from 'vitest';
import { caster, effortless, ids, scores, slotless, standard, TAM } from './game.ts';

/** Two casters who know both spells; the first has readied and identified. */
function duel(enemy: string, own: string, { enemyLevel = 3, ownLevel = 3, feats = [] as string[] } = {}) {
  const extraSpells = (spell: string, level: number) => ({ extraSpells: [{ spell, level }] });
  const game = standard(
    caster('sorcerer', 12, extraSpells(own, ownLevel), { feats, skills: { spellcraft: 30 } }),
    caster('oracle', 12, extraSpells(enemy, enemyLevel)),
    TAM,
  );
  game.play('ready', { against: 'oracle' });
  game.play('begin', { who: 'oracle', spell: enemy });
  game.play('identify', { target: 'oracle' });
  return { ...game, counter: (fields = {}) => game.play('counter', { spell: own, ...fields }) };
}

const MUTUAL = [
  ['bless', 'bane'],
  ['haste', 'slow'],
  ['enlarge-person', 'reduce-person'],
  ['mass-enlarge-person', 'mass-reduce-person'],
  ['cause-fear', 'remove-fear'],
  ['good-hope', 'crushing-despair'],
  ['consecrate', 'desecrate'],
  ['heat-metal', 'chill-metal'],
  ['sympathy', 'antipathy'],
  ['transmute-rock-to-mud', 'transmute-mud-to-rock'],
].flatMap(([one = '', other = '']) => [
  [one, other],
  [other, one],
]) as [string, string][];
const ONE_WAY: [string, string][] = [
  ['bestow-curse', 'remove-curse'],
  ['blindness-deafness', 'remove-blindness-deafness'],
];

describe('S9', () => {
  test.each([
    ...MUTUAL,
    ...ONE_WAY,
    ['diminish-plants', 'plant-growth'],
    ['plant-growth', 'diminish-plants'],
    ['fireball', 'fireball'],
  ])('%s is countered by %s', (enemy, own) => {
    const { counter, play, status } = duel(enemy, own);
    expect(counter()).toMatchObject({ outcome: 'countered', checks: [], cost: { slot: { level: 3 } } });
    expect(play('complete', { who: 'oracle', targets: ['tam'] }).outcome).toBe('countered');
    expect(status('tam').effects).toEqual([]);
  });

  test.each([...MUTUAL, ...ONE_WAY])('a bearer of %s is left with neither by %s', (borne, spell) => {
    const { cast, receive, status } = standard(caster('sorcerer', 12, { extraSpells: [{ spell, level: 1 }] }), {
      id: 'tam',
      spellResistance: 99,
    } as typeof TAM);
    receive(borne, 'tam', 10, { durationRounds: 9999 });
    expect(status('tam').effects).toEqual([borne]);
    expect(cast(spell, { targets: ['tam'] })).toMatchObject({ outcome: 'cast', checks: [] });
    expect(status('tam').effects).toEqual([]);
  });

  test('a copy prepared with metamagic counters the plain spell', () => {
    const prepared = [{ spell: 'shield', metamagic: ['extend-spell'] }];
    const sheet = { feats: ['extend-spell'], skills: { spellcraft: 30 } };
    const { play } = standard(caster('wizard', 5, { prepared }, sheet), caster('sorcerer', 5));
    play('ready', { against: 'sorcerer' });
    play('begin', { who: 'sorcerer', spell: 'shield' });
    play('identify', { target: 'sorcerer' });
    expect(play('counter', { spell: 'shield' })).toMatchObject({ outcome: 'countered', cost: { slot: { level: 2 } } });
  });

  test('blindness does not counter its remedy', () => {
    expect(duel('remove-blindness-deafness', 'blindness-deafness').counter().reason).toBe('not-a-counter');
  });

  test.each([
    [2, 'countered'],
    [3, 'countered'],
    [4, 'refused'],
  ])('a level 3 light spell against darkness of level %i: %s', (enemyLevel, outcome) => {
    expect(duel('darkness', 'daylight', { enemyLevel }).counter().outcome).toBe(outcome);
  });

  test.each([
    ['ice-storm', 4, ['improved-counterspell'], 'countered'],
    ['ice-storm', 3, ['improved-counterspell'], 'refused'],
    ['stoneskin', 4, ['improved-counterspell'], 'refused'],
    ['ice-storm', 4, [], 'refused'],
  ])('%s at level %i with %j against fireball: %s', (own, ownLevel, feats, outcome) => {
    expect(duel('fireball', own, { ownLevel, feats }).counter().outcome).toBe(outcome);
  });

  test.each([
    ['dispel-magic', 11, 'countered'],
    ['dispel-magic', 10, 'failed'],
    ['greater-dispel-magic', 7, 'countered'],
    ['greater-dispel-magic', 6, 'failed'],
  ])('%s at caster level 12 against 12, on a %i: %s', (own, dispel, outcome) => {
    expect(duel('fireball', own).counter({ dice: { dispel } })).toMatchObject({ outcome, checks: [{ dc: 23 }] });
  });

  test('a readied action serves once, and holds for one round', () => {
    const used = duel('fireball', 'fireball');
    expect([used.counter({ distanceFeet: 881 }).outcome, used.counter().reason]).toEqual(['wasted', 'not-readied']);
    const outcomes = [1, 2].map((rounds) => {
      const { play, counter } = duel('lesser-restoration', 'lesser-restoration');
      play('wait', { rounds });
      return counter().outcome;
    });
    expect(outcomes).toEqual(['countered', 'refused']);
  });

  test('one may ready during a long casting, but not during an action', () => {
    const { play } = standard(caster('wizard', 5), caster('sorcerer', 5), caster('bard', 5));
    play('begin', { who: 'sorcerer', spell: 'sleep' });
    play('begin', { who: 'bard', spell: 'grease' });
    expect(['sorcerer', 'bard', 'wizard'].map((against) => play('ready', { against }).reason)).toEqual([
      undefined,
      'too-late',
      'same-creature',
    ]);
  });

  test.each([
    ['magic-missile', 2],
    ['sleep', -5],
    ['shield', 0],
  ])('an evoker identifies %s at %i, in one try', (spell, bonus) => {
    const { play } = standard(
      caster('wizard', 5, { school: 'evocation', opposed: ['enchantment'] }),
      caster('sorcerer', 5),
    );
    play('ready', { against: 'sorcerer' });
    play('begin', { who: 'sorcerer', spell });
    expect(play('identify', { target: 'sorcerer', dice: { identify: 2 } })).toMatchObject({
      outcome: 'failed',
      checks: [{ dc: 16, bonus }],
    });
    expect(play('identify', { target: 'sorcerer' }).reason).toBe('already-used');
    expect(play('counter', { spell }).reason).toBe('not-identified');
  });

  test('the counters on offer are those that the caster has left, the surest first', () => {
    const { play } = standard(
      caster('wizard', 6, { prepared: ['dispel-magic', 'haste', 'fireball'] }),
      caster('sorcerer', 6),
    );
    play('begin', { who: 'sorcerer', spell: 'slow' });
    expect(play('counters', { against: 'sorcerer' }).counters).toMatchObject([
      { spell: 'haste', how: 'opposite', needsIdentify: true },
      { spell: 'dispel-magic', how: 'dispel', needsIdentify: false },
    ]);
  });

  test('V14: a counterspell that fails its own check counters nothing, and tires', () => {
    const { play, status } = slotless(caster('wizard', 5, {}, scores(14)), caster('sorcerer', 6));
    play('ready', { against: 'sorcerer' });
    play('begin', { who: 'sorcerer', spell: 'fireball' });
    expect(play('counter', { spell: 'dispel-magic', dice: { casting: 2 } }).outcome).toBe('strained');
    expect(play('complete', { who: 'sorcerer', dice: { casting: 20 } }).outcome).toBe('cast');
    expect(status().fatigue).toBe(1);
  });
});

describe('S10', () => {
  function warded() {
    const game = effortless(caster('wizard', 12), TAM);
    for (const [spell, level] of [
      ['fly', 9],
      ['blur', 5],
      ['haste', 9],
      ['heroism', 15],
      ['mage-armor', 1],
    ] as const)
      game.receive(spell, 'tam', level);
    return game;
  }

  test.each([
    ['dispel-magic', {}, 14, ['heroism']],
    ['dispel-magic', {}, 13, ['haste']],
    ['dispel-magic', {}, 7, ['blur']],
    ['dispel-magic', { dispels: 'fly' }, 20, ['fly']],
    ['dispel-magic', { dispels: 'fly' }, 7, []],
    ['greater-dispel-magic', {}, 14, ['fly', 'haste', 'heroism']],
    ['greater-dispel-magic', {}, 4, ['blur', 'mage-armor']],
    ['greater-dispel-magic', { areaDispel: true }, 14, ['heroism']],
  ])('%s %j at +12, on a %i, ends %j', (spell, aim, dispel, ended) => {
    const { cast, status } = warded();
    const before = status('tam').effects;
    expect(cast(spell, { targets: ['tam'], ...aim, dice: { dispel } }).checks[1]).toMatchObject({
      passed: ended.length > 0,
    });
    expect(before.filter((source) => !status('tam').effects.includes(source))).toEqual(ended);
  });

  test('one’s own spell needs no roll', () => {
    const { cast, status } = effortless(caster('wizard', 12), TAM);
    cast('haste', { targets: ['tam'] });
    expect([ids(cast('dispel-magic', { targets: ['tam'] })), status('tam').effects]).toEqual([['casting'], []]);
  });

  test('an effect of the user’s own needs a caster level, and a curse resists', () => {
    const { cast, play, receive, status } = effortless(caster('wizard', 12), TAM);
    play('effect', { targets: ['tam'], source: 'potion', casterLevel: 1 });
    play('effect', { targets: ['tam'], source: 'rage' });
    receive('bestow-curse', 'tam');
    cast('dispel-magic', { targets: ['tam'], dice: { dispel: 20 } });
    expect(ids(cast('dispel-magic', { targets: ['tam'] }))).toEqual(['casting']);
    expect(status('tam').effects).toEqual(['rage', 'bestow-curse']);
    expect(cast('dispel-magic', { targets: ['tam'], dispels: 'fly' }).outcome).toBe('wasted');
  });
});
