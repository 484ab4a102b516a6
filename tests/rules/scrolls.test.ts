/** Who can read a scroll, and how Use Magic Device stands in. */
import { expect, test } from 'vitest';
import { caster, standard } from './game.ts';

const items = [{ id: 's', kind: 'scroll', spell: 'fireball' }];
const read = { item: 's' };
const rogue = (int: number) =>
  standard({ id: 'rogue', abilities: { int }, skills: { useMagicDevice: 10 }, items } as never);

test('a score that is high enough needs no second check', () => {
  const { checks } = rogue(13).cast('fireball', { ...read, useMagicDevice: true, dice: { 'use-magic-device': 20 } });
  expect(checks).toMatchObject([{ dc: 25 }]);
});

test('a failure on a natural 1 bars the item for the day', () => {
  const { cast } = rogue(13);
  cast('fireball', { ...read, useMagicDevice: true, dice: { 'use-magic-device': 1, wisdom: 20 } });
  expect(cast('fireball', { ...read, useMagicDevice: true }).reason).toBe('already-used');
});

test('a scroll needs sight, and the casting score as it is now', () => {
  const { cast, play } = standard(caster('wizard', 5, {}, { items }));
  play('set', { conditions: ['blinded'] });
  expect(cast('fireball', read).refusal).toEqual({ reason: 'unable', condition: 'blinded' });
  play('set', { conditions: [] });
  play('correct', { abilityDrain: { int: 6 } });
  expect(cast('fireball', read).refusal).toMatchObject({ reason: 'ability-too-low', score: 12, needs: 13 });
});
