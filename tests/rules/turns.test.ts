/** What becomes of the turn, and of effects, when the order of a fight changes. */
import { describe, expect, test } from 'vitest';
import { createWording } from '../../src/text/index.ts';
import { caster, standard } from './game.ts';

function fight(order: string[], turn: string) {
  const game = standard(caster('oracle', 2), { id: 'a' }, { id: 'b' }, { id: 'victim' });
  game.play('initiative', { order, turn });
  const now = () => {
    const { turns, clock } = game.table.state;
    return [turns?.order[turns.current], clock];
  };
  const command = () => game.cast('command', { targets: ['victim'], dice: { save: 1 } });
  return { ...game, now, command };
}

describe.each(['remove', 'initiative'] as const)('leaving a fight by %s', (kind) => {
  const leave = ({ play }: ReturnType<typeof fight>, order: string[]) =>
    play(kind, kind === 'remove' ? {} : { order: order.filter((id) => id !== 'oracle') });

  test.each([
    [['oracle', 'a', 'b'], 'a', 0],
    [['a', 'oracle', 'b'], 'b', 0],
    [['a', 'b', 'oracle'], 'a', 1],
  ])('passes the turn on: %j', (order, who, clock) => {
    const game = fight(order, 'oracle');
    expect(leave(game, order).happenings).toEqual([{ kind: 'turn-began', who, round: clock + 1 }]);
    expect(game.now()).toEqual([who, clock]);
  });

  test('passes over the dead', () => {
    const order = ['a', 'oracle', 'victim', 'b'];
    const game = fight(order, 'oracle');
    game.play('set', { who: 'victim', dead: true });
    leave(game, order);
    expect(game.now()).toEqual(['b', 0]);
  });

  test.each([
    [
      ['oracle', 'a', 'victim', 'b'],
      ['a', 1],
    ],
    [
      ['a', 'victim', 'oracle', 'b'],
      ['b', 1],
    ],
    [
      ['a', 'b', 'victim', 'oracle'],
      ['a', 2],
    ],
  ])('leaves a spell of 1 round its place: %j', (order, end) => {
    const game = fight(order, 'oracle');
    game.command();
    leave(game, order);
    for (let turn = 0; turn < 8 && game.status('victim').effects.length > 0; turn++) game.play('next');
    expect(game.now()).toEqual(end);
  });
});

test('an effect in its last round says when it ends', () => {
  const { play, command, status, table } = fight(['victim', 'oracle'], 'oracle');
  command();
  play('next');
  const { running } = status('victim');
  expect(running).toMatchObject([{ roundsLeft: 1, endsThisRound: true }]);
  const words = createWording('en', table.spells, table.state);
  expect(running.map((effect) => words.effect(effect).value)).toEqual(['ends this round, before oracle’s turn']);
});
