/** Lasting effects, S12, S13 and turns. */
import { describe, expect, test } from 'vitest';
import { caster, effortless, standard, TAM } from './game.ts';

const table = () => effortless(caster('wizard', 10, {}, { feats: ['extend-spell'] }), caster('cleric', 10), TAM);
const ON_TAM = { targets: ['tam'] };

test('an effect of N rounds is gone after N, or twice that when extended', () => {
  const { cast, play, status } = table();
  cast('haste', ON_TAM);
  cast('displacement', { ...ON_TAM, metamagic: ['extend-spell'] });
  expect([9, 1, 9, 1].map((rounds) => play('wait', { rounds }) && status('tam').effects.length)).toEqual([2, 1, 1, 0]);
});

test('a spell is dismissed only where it allows', () => {
  const { cast, play, status } = table();
  cast('haste', ON_TAM);
  cast('mage-armor', ON_TAM);
  const reasons = ['haste', 'Armure de mage', 'mage-armor'].map(
    (source) => play('dismiss', { ...ON_TAM, source }).reason,
  );
  expect([reasons, status('tam').effects]).toEqual([['not-dismissible', undefined, 'no-such-effect'], ['haste']]);
});

test('a counter ends its effect at zero', () => {
  const { cast, play, status } = table();
  cast('mirror-image', { dice: { counter: 2 } });
  cast('stoneskin', { targets: ['wizard'] });
  expect(status().running).toMatchObject([{ counter: 2 + 3 }, { counter: 100 }]);
  play('deplete', { source: 'stoneskin', amount: 30 });
  play('deplete', { source: 'mirror-image', amount: 5 });
  expect(status().running).toMatchObject([{ source: 'stoneskin', counter: 70 }]);
  cast('shield');
  expect(play('deplete', { source: 'shield' }).reason).toBe('no-counter');
});

describe('a spell that lasts while its caster concentrates', () => {
  test.each([
    ['release', {}],
    ['cast', { spell: 'light' }],
    ['disturb', { distractions: [{ kind: 'injury', damage: 99 }] }],
    ['set', { dead: true }],
    ['sleep', {}],
  ] as const)('ends with %s', (kind, fields) => {
    const { cast, play, table: game } = table();
    cast('silent-image', { area: 'hall' });
    play('wait', { hours: 1 });
    expect(game.state.areas).toMatchObject([{ name: 'hall' }]);
    play(kind, fields);
    expect([game.state.areas, play('release').reason]).toEqual([[], 'not-concentrating']);
  });

  test('lingers where its page says so', () => {
    const { cast, play, table: game } = table();
    cast('minor-image', { area: 'hall' });
    play('release');
    expect([1, 1].map((rounds) => play('wait', { rounds }) && game.state.areas.length)).toEqual([1, 0]);
  });
});

test('in an area, light dispels darkness of its level or lower', () => {
  const { cast, table: game } = table();
  const spells = () => game.state.areas.flatMap(({ effects }) => effects.map(({ source }) => source));
  cast('darkness', { area: 'crypt' });
  cast('light', { area: 'crypt' });
  expect(spells()).toEqual(['darkness', 'light']);
  cast('daylight', { area: 'Crypt' });
  expect(spells()).toEqual(['light']);
});

test('sunburst dispels the darkness that a creature bears, and still burns it', () => {
  const { cast, receive, status } = effortless(caster('wizard', 15), TAM);
  receive('darkness', 'tam');
  expect(cast('sunburst', { ...ON_TAM, dice: { save: 20, damage: 20 } }).amounts).toMatchObject([{ total: 10 }]);
  expect(status('tam').effects).toEqual([]);
});

test('darkness does not undo what a flare has done', () => {
  const { receive, status } = table();
  receive('flare', 'tam');
  receive('darkness', 'tam');
  expect(status('tam').effects).toEqual(['flare', 'darkness']);
});

describe('S12, S13', () => {
  test('a beaten bonus stays visible, with what beats it', () => {
    const { receive, status } = table();
    receive('bless', 'tam');
    receive('heroism', 'tam');
    expect(status('tam').bonusTerms.attack).toMatchObject([
      { source: 'bless', value: 1, beatenBy: { source: 'heroism' } },
      { value: 2 },
    ]);
  });

  test('the greater form applies, whichever came first, and the plain one then resumes', () => {
    const { receive, play, status } = table();
    receive('greater-heroism', 'tam');
    receive('heroism', 'tam');
    expect(status('tam')).toMatchObject({
      bonuses: { attack: 4 },
      running: [{}, { suppressedBy: { why: 'stronger' } }],
    });
    play('wait', { minutes: 10 });
    expect(status('tam').bonuses.attack).toBe(2);
  });

  test('the latest version applies, and the earlier resumes', () => {
    const { receive, play, status } = table();
    receive('resist-energy', 'tam', 10, { version: 'fire' });
    receive('resist-energy', 'tam', 3, { version: 'cold' });
    expect(status('tam').running.map(({ suppressedBy }) => suppressedBy?.why)).toEqual(['later', undefined]);
    play('wait', { minutes: 30 });
    expect(status('tam').running.map(({ version, suppressedBy }) => [version, suppressedBy])).toEqual([
      ['fire', undefined],
    ]);
  });

  test('an effect made moot keeps running', () => {
    const { receive, play, status } = table();
    receive('bulls-strength', 'tam');
    play('effect', { ...ON_TAM, source: 'mist form', rounds: 2 });
    play('moot', { ...ON_TAM, source: 'bulls-strength', by: 'mist form' });
    expect(status('tam')).toMatchObject({ effects: ['bulls-strength', 'mist form'], bonuses: { str: 0 } });
    play('wait', { rounds: 2 });
    expect(status('tam').bonuses.str).toBe(4);
  });

  test('opposite effects that do not name each other both apply', () => {
    const { receive, status } = table();
    receive('heroism', 'tam');
    receive('bane', 'tam');
    expect(status('tam')).toMatchObject({ effects: ['heroism', 'bane'], bonuses: { attack: 1 } });
  });

  test('instantaneous effects add up', () => {
    const { cast, status } = table();
    for (const face of [2, 3]) cast('enervation', { ...ON_TAM, dice: { 'negative-levels': face } });
    expect(status('tam').negativeLevels).toBe(5);
  });

  test.each([
    ['tam', [10, 15], 'tam'],
    ['tam', [10, 14], 'wizard'],
    ['cleric', [10, 10, 3, 4], 'cleric'],
  ])('rival controls: +4 against %s, with %j', (rival, charisma, winner) => {
    const { play } = table();
    expect(play('contest', { target: 'tam', between: ['wizard', rival], dice: { charisma } }).winner).toBe(winner);
  });

  test('the table can move, shorten or end an effect', () => {
    const { cast, play, status } = table();
    cast('haste', ON_TAM);
    play('adjust', { source: 'haste', newTargets: ['cleric'], rounds: 2 });
    expect([status('tam').effects, status('cleric').running]).toMatchObject([[], [{ roundsLeft: 2 }]]);
    play('adjust', { source: 'haste', rounds: 0 });
    expect(status('cleric').effects).toEqual([]);
  });
});

describe('turns', () => {
  function fight() {
    const game = standard(caster('sorcerer', 6), caster('bard', 6), { id: 'tam' });
    game.play('initiative', { order: ['tam', 'sorcerer', 'bard'], turn: 'sorcerer' });
    return game;
  }

  test('a long casting waits for its caster’s next turn', () => {
    const { cast, play, status } = fight();
    expect(cast('sleep').outcome).toBe('begun');
    expect([1, 2, 3].map(() => [play('next').outcome, status().clock])).toEqual([
      ['done', 0],
      ['done', 1],
      ['cast', 1],
    ]);
  });

  test('an effect and a readied action end just before their owner’s turn', () => {
    const { cast, play, status } = fight();
    cast('daze', { ...ON_TAM, dice: { save: 1 } });
    play('ready', { against: 'bard' });
    const seen = [1, 2, 3].map(() => play('next') && [status('tam').effects.length, status().readiedAgainst]);
    expect(seen).toEqual([
      [1, 'bard'],
      [1, 'bard'],
      [0, undefined],
    ]);
  });

  test('when the first to act leaves on its turn, the next one’s begins', () => {
    const { cast, play } = fight();
    cast('sleep');
    play('next');
    play('next');
    expect(play('remove', { who: 'tam' })).toMatchObject({ outcome: 'cast', who: 'sorcerer' });
    expect(play('next').happenings).toContainEqual({ kind: 'turn-began', who: 'bard', round: 2 });
  });

  test('the dead are skipped, and an empty order ends the fight', () => {
    const { play } = fight();
    play('set', { who: 'bard', dead: true });
    expect(play('next').happenings).toContainEqual({ kind: 'turn-began', who: 'tam', round: 2 });
    play('initiative', { order: [] });
    expect(play('next').reason).toBe('no-fight');
  });
});

test('a one-off modifier to rival controls is the first rival’s', () => {
  const { play } = standard({ id: 'one' }, { id: 'two' }, TAM);
  const contest = { target: 'tam', between: ['one', 'two'], dice: { charisma: [10, 11] } };
  expect([play('contest', contest).winner, play('contest', { ...contest, modifiers: { charisma: 2 } }).winner]).toEqual(
    ['two', 'one'],
  );
});
