/** Nights, planned or played, and the fights that break them. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caster, slotless, standard, TAM } from './game.ts';

const OGRE = { id: 'ogre', side: 'enemy' };
/** Charisma 18 gives a sorcerer 5 seven slots of level 1. */
const ALL = 7;

/** A sorcerer who has spent one slot, and lies down beside Tam. */
function camp() {
  const game = standard(caster('sorcerer', 5), TAM, OGRE);
  game.cast('shield');
  game.play('sleep', { who: ['sorcerer', 'tam'] });
  const wait = (hours: number) => game.play('wait', { hours });
  const morning = () => game.play('wake') && game.status().classes.sorcerer?.open[1];
  return { ...game, wait, morning, me: { who: ['sorcerer'] } };
}

describe('watches', () => {
  test.each([
    ['a first watch', 0, 8, ALL],
    ['a last watch', 8, 0, ALL],
    ['a last watch after too little rest', 7.5, 0, ALL - 1],
    ['a middle watch', 4, 4, ALL - 1],
    ['a middle watch and one more hour', 4, 5, ALL],
    ['a watch in the last hour but one', 9, 0.5, ALL - 1],
  ])('%s, played hour by hour', (_, before, after, open) => {
    const { play, wait, morning, me } = camp();
    wait(before);
    play('interrupt', me);
    wait(2);
    play('resume', me);
    wait(after);
    expect(morning()).toBe(open);
  });

  test.each([standard, slotless])(
    'a planned night and a played one give the same morning (%#)',
    (rules) => {
      const casters = ['sorcerer', 'oracle', 'bard'];
      const watch = fc.record({
        who: fc.subarray(casters, { minLength: 1 }),
        from: fc.nat(24),
        halves: fc.integer({ min: 1, max: 8 }),
      });
      const property = fc.property(
        fc.array(watch, { maxLength: 5 }),
        fc.nat(24),
        fc.boolean(),
        (watches, least, tidy) => {
          const length = Math.max(least, ...watches.map(({ from, halves }) => from + halves));
          const [planned, played] = [0, 1].map(() => {
            const game = rules(...casters.map((id) => caster(id, 5)));
            for (const who of casters)
              game.cast('cause-fear', { who, dice: rules === slotless ? { casting: 20 } : {} });
            return game;
          }) as [ReturnType<typeof rules>, ReturnType<typeof rules>];
          planned.play('rest', {
            hours: length / 2,
            watches: watches.map(({ who, from, halves }) => ({ who, from: from / 2, hours: halves / 2 })),
          });
          const upAt = (half: number) =>
            watches.flatMap(({ who, from, halves }) => (from <= half && half < from + halves ? who : []));
          played.play('sleep');
          for (let half = 0; half < length; half++) {
            // One table sends each watch to bed before the next stands; another only says what changes.
            const down = casters.filter((id) => tidy || !upAt(half).includes(id));
            played.play('resume', { who: down });
            played.play('interrupt', { who: [...new Set(upAt(half))] });
            played.play('wait', { minutes: 30 });
          }
          if (tidy) played.play('resume');
          played.play('wake');
          expect(played.table.state).toEqual(planned.table.state);
        },
      );
      fc.assert(property, { seed: 1, numRuns: 200 });
    },
    60_000,
  );

  test('the watch stays up when the others go back to sleep', () => {
    const { play, status, wait } = camp();
    play('interrupt', { who: ['tam'] });
    wait(1);
    play('interrupt');
    play('resume');
    expect([status().rest, status('tam').onWatch]).toEqual(['resting', true]);
    play('resume');
    expect(status('tam').rest).toBe('resting');
  });

  test('the morning names the slots that stay spent', () => {
    const { play, cast } = standard(caster('cleric', 3, { prepared: ['bless', 'bless', 'aid'] }));
    cast('aid');
    play('wait', { hours: 4 });
    cast('bless', { times: 2 });
    expect(play('rest', { hours: 6 }).happenings).toContainEqual({
      kind: 'still-spent',
      who: 'cleric',
      as: 'cleric',
      slots: [{ level: 1, count: 2, spells: ['bless'] }],
    });
  });
});

describe('a fight at night', () => {
  const order = ['ogre', 'sorcerer', 'tam'];

  test.each([
    [5, ALL - 1],
    [6, ALL],
  ])('is an interruption though no spell is cast: 3 hours, then %i', (hours, open) => {
    const { play, status, wait, morning } = camp();
    wait(3);
    play('initiative', { order });
    expect(status().rest).toBe('interrupted');
    play('initiative', { order: [] });
    wait(hours);
    expect(morning()).toBe(open);
  });

  test('is one interruption with its alarm, and leaves the watch up', () => {
    const { play, status, wait, morning } = camp();
    play('interrupt', { who: ['tam'] });
    wait(3);
    play('interrupt');
    play('initiative', { order });
    play('next');
    expect(play('resume').happenings).toEqual([{ kind: 'fight-ended' }]);
    expect(status('tam').onWatch).toBe(true);
    wait(6);
    expect(morning()).toBe(ALL);
  });

  test('wakes a latecomer, and nobody who is not in it', () => {
    const { play, status } = camp();
    play('initiative', { order: ['ogre', 'tam'] });
    expect(status().rest).toBe('resting');
    play('initiative', { order });
    expect(status().rest).toBe('interrupted');
  });

  test('that nobody ended does not last into the morning', () => {
    const { play, table, wait, morning } = camp();
    wait(3);
    play('initiative', { order });
    play('wait', { minutes: 10 });
    expect(table.state.turns).not.toBeNull();
    wait(6);
    expect([table.state.turns, morning()]).toEqual([null, ALL]);
  });

  test('a fight ends when the party goes to bed, and not when one of it does', () => {
    const { play, table } = standard(caster('sorcerer', 5), TAM, OGRE);
    play('initiative', { order });
    play('sleep', { who: ['tam'] });
    expect(table.state.turns).not.toBeNull();
    play('sleep', { who: ['tam', 'sorcerer'] });
    expect(table.state.turns).toBeNull();
  });
});

test('a night that has just begun is cancelled without a trace, and a later one is not', () => {
  const { play, cast, table, status } = slotless(caster('wizard', 5));
  play('sleep');
  cast('fireball', { dice: { casting: 20 } });
  play('wait', { hours: 8 });
  expect(play('wake', { cancel: true }).reason).toBe('too-late-to-cancel');
  play('wake');
  play('wait', { hours: 5 });
  const before = status();
  const { sleep } = table.state.creatures[0] ?? {};
  play('sleep');
  play('wake', { cancel: true });
  expect(before.lastingFatigue).toBe(1);
  expect([status(), table.state.creatures[0]?.sleep]).toEqual([before, sleep]);
});

test('an enemy left out of the party’s short nights sleeps on its own', () => {
  const { play, status } = slotless(caster('wizard', 5), caster('bard', 5, {}, { side: 'enemy' }));
  for (const _ of [1, 2]) {
    play('rest', { hours: 6, who: ['wizard'] });
    play('wait', { hours: 18 });
  }
  expect([status().sleepDebt, status('bard').sleepDebt]).toEqual([2 + 4, 0]);
});

test('the time spent dead is no rest, and death ends no night for the others', () => {
  const { play, status } = slotless(caster('wizard', 5), caster('bard', 5));
  play('sleep');
  play('wait', { hours: 3 });
  for (const who of ['wizard', 'bard']) play('set', { who, dead: true });
  play('wait', { hours: 2 });
  play('set', { dead: false });
  play('resume');
  play('wait', { hours: 3 });
  play('wake');
  expect([status().sleepDebt, status('bard').sleepDebt]).toEqual([2, 0]);
});
