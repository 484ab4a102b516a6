import { type Profile, profileOf } from '../creature/profile.ts';
import { lastOf } from '../effects/common.ts';
import { setCounter } from '../lasting/ending.ts';
import type { Play } from '../play.ts';
import type { Effect } from '../state/effect.ts';

/** Temporary hit points, which are lost first and never healed (E4). */

/** With no amount of their own, they are the effect's counter, and it ends with them. */
function poolOf(effect: Effect): number {
  const pool = lastOf(effect.operations, 'temporary-hp');
  return pool ? (pool.counted ? (effect.counter ?? 0) : pool.amount) : 0;
}

/** Temporary hit points by spell, the oldest first. The copies of one spell overlap. */
function poolsOf({ effects, suppressed }: Profile): Effect[][] {
  const pools = new Map<string, Effect[]>();
  for (const effect of effects) {
    const key = effect.family ?? effect.source;
    if (poolOf(effect) > 0 && suppressed.get(effect)?.why !== 'moot')
      pools.set(key, [...(pools.get(key) ?? []), effect]);
  }
  return [...pools.values()];
}

export function temporaryHpOf(profile: Profile): number {
  return poolsOf(profile).reduce((sum, copies) => sum + Math.max(...copies.map(poolOf)), 0);
}

/** Takes damage from temporary hit points, and gives what is left of it. */
export function soak(play: Play, who: string, damage: number): number {
  let left = damage;
  for (const copies of poolsOf(profileOf(play.creature(who)))) {
    const soaked = Math.min(left, Math.max(...copies.map(poolOf)));
    left -= soaked;
    for (const effect of soaked > 0 ? copies : []) {
      const amount = Math.max(0, poolOf(effect) - soaked);
      const operations = effect.operations.map((one) => (one.kind === 'temporary-hp' ? { ...one, amount } : one));
      if (lastOf(effect.operations, 'temporary-hp')?.counted) setCounter(play, { on: { who }, effect }, amount);
      else play.emit({ type: 'effect', on: { who }, effect: { ...effect, operations } });
    }
  }
  return left;
}
