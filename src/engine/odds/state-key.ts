import { effectsOn } from '../state/apply.ts';
import type { Effect } from '../state/effect.ts';
import { creatureOf, NO_FATIGUE, type State } from '../state/state.ts';
import { CREATURE_FIELDS, FATIGUE_FIELDS, isEffectRead, type Readings, STATE_FIELDS } from './relevance.ts';
import type { Scope } from './scope.ts';

/**
 * Two states with the same key give the same outcomes for the rest of a run of steps. A key leaves out the
 * creatures that are not watched and what `relevance.ts` declares, and gives each timer as the rounds left, or as nothing
 * if it outlasts the horizon. The clock itself is in it only once the date may count.
 */
export interface Key {
  /** All that is neither fatigue nor date. */
  readonly rest: string;
  readonly whole: string;
}

function timer({ horizon }: Scope, { clock }: State, at: number | null): number | '' {
  return at === null || horizon === 0 || at - clock > horizon ? '' : at - clock;
}

/** Its age counts while it acts by itself, or has parts that end early. */
function ageOf({ horizon }: Scope, { clock }: State, { beganAt = clock, triggers, operations }: Effect): number | '' {
  const ages = triggers?.includes('round') || operations.some(({ rounds }) => rounds !== undefined);
  return horizon > 0 && ages ? clock - beganAt : '';
}

/** What only a dispel or a blow reads is left out, unless the scope is strict. */
function cacheKey(scope: Scope, state: State, effect: Effect): string {
  const { id: _id, endsAt: _end, beganAt: _start, ...details } = effect;
  const { saveDc: _dc, casterLevel: _level, counter: _counter, lastDamage: _damage, ...felt } = details;
  return JSON.stringify(scope.strict ? details : felt) + ageOf(scope, state, effect);
}

function effectsKey(scope: Scope, state: State, effects: readonly Effect[], first: readonly Effect[]): string {
  const isOld = ({ id }: Effect): boolean => id <= scope.start.lastEffect;
  const old = effects.filter(isOld);
  const oldKey = old.map(
    (effect) =>
      `${effect.id}:${timer(scope, state, effect.endsAt)}:${first.includes(effect) ? ageOf(scope, state, effect) : cacheKey(scope, state, effect) + effect.counter}`,
  );
  if (old.length === effects.length) return oldKey.join();

  // Unless the scope is strict, the new effects are all copies of one spell.
  const copies = effects.filter((effect) => !isOld(effect) && (scope.strict || !effect.ongoing));
  const rivalled = old.some(({ family }) => family !== undefined && family === copies[0]?.family);
  if (!scope.strict && !rivalled && !copies.some(isEffectRead)) return oldKey.join();
  const cacheKeys = copies.map((copy) => cacheKey(scope, state, copy));
  const [like] = cacheKeys;
  // Like copies never add up, so only the last end counts. Their number does if they can crowd out an older one.
  if (!scope.strict && copies[0]?.family !== undefined && cacheKeys.every((one) => one === like)) {
    const ends = copies.map(({ endsAt }) => timer(scope, state, endsAt));
    if (!rivalled) return `${oldKey}${like}${ends.includes('') ? '' : Math.max(...(ends as number[]))}`;
  }
  const timed = copies.map(({ endsAt }, index) => `${cacheKeys[index]}${timer(scope, state, endsAt)}`);
  // Only within a family does the later copy prevail.
  return `${oldKey}${scope.strict || copies.some(({ family }) => family !== undefined) ? timed : timed.sort()}`;
}

/** The fields that differ from those of `first`, as far as they count. */
function changedKey<Whole extends object>(now: Whole, first: Whole, readings: Readings<Whole>): string {
  let key = '';
  for (const field in now) {
    if (now[field] === first[field]) continue;
    const read = readings[field];
    const value = read ? read(now[field]) : now[field];
    if (value !== undefined) key += `|${field}${JSON.stringify(value)}`;
  }
  return key;
}

/** `end` is a round that no state given will pass, where one is known. */
export function keyOf(scope: Scope, state: State, end = Infinity): Key {
  const { start, watched, horizon } = scope;
  let rest = changedKey(state, start, STATE_FIELDS);
  for (const id of watched) {
    const creature = creatureOf(state, id);
    const first = creatureOf(start, id);
    if (scope.deathIsFinal && id !== watched[0] && creature.life.diedAt !== null) rest += '#dead';
    else
      rest += `#${effectsKey(scope, state, creature.effects, first.effects)}${changedKey(creature, first, CREATURE_FIELDS)}`;
  }
  if (scope.strict)
    for (const { name, effects } of state.areas)
      rest += `#${name}${effectsKey(scope, state, effects, effectsOn(start, { area: name }))}`;
  const { fatigue, sleep, slots } = creatureOf(state, watched[0] as string);
  const { clearsAt } = fatigue;
  const tiredness = changedKey(fatigue, NO_FATIGUE, FATIGUE_FIELDS);
  const dated = horizon > 0 && Math.min(end, state.clock + horizon) >= scope.datedFrom;
  const clears = fatigue.points === 0 || (dated && clearsAt > end) ? '' : timer(scope, state, clearsAt);
  const date = dated ? JSON.stringify([state.clock, sleep, slots]) : '';
  return { rest, whole: `${tiredness} ${clears} ${rest}${date}` };
}
