/** S14. */
import { expect, test } from 'vitest';
import { caster, effortless, scores, standard } from './game.ts';

function wake(sheet: object = {}, state: object = {}) {
  const extraSpells = [{ spell: 'reincarnate', level: 4 }];
  const priest = caster('cleric', 17, { extraSpells }, { ...scores(20), alignment: 'NG', deity: 'Sarenrae' });
  const game = effortless(priest, { id: 'tam', hitDice: 8, ...sheet } as { id: string });
  game.play('set', { who: 'tam', dead: true, ...state });
  return {
    ...game,
    call: (spell: string, fields = {}) => game.cast(spell, { targets: ['tam'], ...fields }),
    tam: () => game.status('tam'),
  };
}

const SPELLS = [
  { spell: 'raise-dead', days: 17, rounds: 10, body: 'whole', less: 'part', levels: 2, gp: 5000 },
  { spell: 'reincarnate', days: 7, rounds: 100, body: 'part', less: 'none', levels: 2, gp: 1000 },
  { spell: 'resurrection', days: 170 * 365, rounds: 10, body: 'part', less: 'none', levels: 1, gp: 10_000 },
  { spell: 'true-resurrection', days: 170 * 365, rounds: 100, body: 'none', less: undefined, levels: 0, gp: 25_000 },
];

test.each(SPELLS)(
  '$spell at caster level 17: its limits and its price',
  ({ spell, days, rounds, body, less, levels, gp }) => {
    const [inTime, late] = [0, 1].map((over) => {
      const game = wake({}, { body });
      game.play('wait', { rounds: days * 14_400 - rounds + over });
      return { ...game.call(spell), tam: game.tam() };
    });
    expect(inTime).toMatchObject({
      outcome: 'cast',
      cost: { materialGp: gp },
      tam: { dead: false, permanentNegativeLevels: levels },
    });
    expect(late).toMatchObject({ outcome: 'wasted', cause: 'dead-too-long', tam: { dead: true } });
    if (less) expect(wake({}, { body: less }).call(spell).cause).toBe('body-missing');
  },
);

test.each([
  [{ willing: false }, 'soul-unwilling'],
  [{ soulTrapped: true }, 'soul-trapped'],
  [{ dead: false }, 'not-dead'],
])('%j wastes the spell', (state, cause) => {
  expect(wake({}, state).call('true-resurrection')).toMatchObject({ outcome: 'wasted', cause });
});

test.each(['soul-bind', 'trap-the-soul'])('%s holds the soul', (spell) => {
  const { receive, call } = wake();
  receive(spell, 'tam');
  expect(call('true-resurrection').cause).toBe('soul-trapped');
});

test('what was said of the body and the soul ends with the death', () => {
  const { play, call, receive, tam } = wake({}, { willing: false, soulTrapped: true, body: 'none' });
  receive('soul-bind', 'tam');
  play('set', { who: 'tam', dead: false });
  expect(tam().effects).toEqual([]);
  play('set', { who: 'tam', dead: true });
  expect(call('raise-dead').outcome).toBe('cast');
});

test.each(SPELLS)('a temple’s $spell costs its $gp gp, wasted or not', ({ spell, gp }) => {
  const [given, refused] = [true, false].map((willing) => wake({}, { willing }).receive(spell, 'tam', 17));
  expect(given).toMatchObject({ outcome: 'cast', cost: { materialGp: gp } });
  expect(refused).toMatchObject({ outcome: 'wasted', cost: { materialGp: gp } });
});

test('a temple’s restoration costs 100 gp, or 1,000 for a permanent level', () => {
  const { play, receive } = wake({}, { dead: false, negativeLevels: 1 });
  play('correct', { who: 'tam', permanentNegativeLevels: 1 });
  expect([1, 2].map(() => receive('restoration', 'tam').cost?.materialGp)).toEqual([100, 1000]);
});

test('a soul that refuses has learnt who calls it', () => {
  const { happenings } = wake({}, { willing: false }).call('raise-dead');
  expect(happenings).toContainEqual({
    kind: 'soul-called',
    who: 'tam',
    caller: 'cleric',
    alignment: 'NG',
    deity: 'Sarenrae',
  });
});

test.each([
  ['raise-dead', 1, 10, { dead: false, negativeLevels: 0, abilities: { con: 8 } }],
  ['resurrection', 1, 10, { dead: false, negativeLevels: 0, abilities: { con: 8 } }],
  ['true-resurrection', 1, 2, { dead: false, abilities: { con: 2 } }],
  ['raise-dead', 1, 2, { dead: true }],
  ['raise-dead', 2, 10, { negativeLevels: 1, abilities: { con: 8 } }],
  ['raise-dead', 3, 10, { negativeLevels: 2, abilities: { con: 10 } }],
])('%s with %i Hit Dice and Con %i', (spell, hitDice, con, after) => {
  const { call, tam } = wake({ hitDice, abilities: { con } });
  call(spell);
  expect(tam()).toMatchObject(after);
});

test('a second return costs 2 Con for each level that has no room', () => {
  const { call, play, tam } = wake({ hitDice: 3 });
  call('raise-dead');
  play('set', { who: 'tam', dead: true });
  call('raise-dead');
  expect(tam()).toMatchObject({ negativeLevels: 2, abilities: { con: 6 } });
});

test('each unspent spell is lost on an even chance', () => {
  const { cast, play, status } = standard(caster('oracle', 10), caster('wizard', 5, { prepared: ['shield', 'sleep'] }));
  play('set', { who: 'wizard', dead: true });
  expect(cast('shield', { who: 'wizard' }).reason).toBe('dead');
  cast('raise-dead', { targets: ['wizard'], dice: { 'spell-loss': [50, 51] } });
  expect(status('wizard').classes.wizard?.prepared.filter(({ spent }) => !spent)).toMatchObject([{ spell: 'sleep' }]);
});

test('restoration takes all temporary levels, or one permanent a week; the greater spell takes all', () => {
  const { call, play, tam } = wake({}, { dead: false, negativeLevels: 2 });
  play('correct', { who: 'tam', permanentNegativeLevels: 4 });
  const restore = (spell = 'restoration') => [call(spell).cost?.materialGp, tam().negativeLevels];
  expect([restore(), restore(), restore()]).toEqual([
    [100, 4],
    [1000, 3],
    [100, 3],
  ]);
  play('wait', { days: 7 });
  expect([restore(), restore('greater-restoration')]).toEqual([
    [1000, 2],
    [5000, 0],
  ]);
});

test('a creature dies with as many negative levels as Hit Dice', () => {
  expect([7, 8].map((negativeLevels) => wake({}, { dead: false, negativeLevels }).tam().dead)).toEqual([false, true]);
});
