import type { Effect } from '../state/effect.ts';
import { type Creature, creatureOf, type State } from '../state/state.ts';
import type { Statistic } from '../vocabulary.ts';
import type { Scope } from './scope.ts';

/**
 * Two states with the same key give the same outcomes for the rest of a run of steps. A key leaves out what no later
 * casting reads (a mishap on offer, a held charge, the creatures that are not watched), and gives each timer as the
 * rounds left, or as nothing if it outlasts the horizon. The clock itself is in it only once the date may count.
 */
export interface Key {
  /** All that is neither fatigue nor date. */
  readonly standing: string;
  readonly whole: string;
}

const READ_BY_CASTING: readonly Statistic[] = [
  'int',
  'wis',
  'cha',
  'concentration',
  'casterLevel',
  'skills',
  'useMagicDevice',
  'abilityChecks',
];

function timer({ horizon }: Scope, { clock }: State, at: number | null): number | '' {
  return at === null || horizon === 0 || at - clock > horizon ? '' : at - clock;
}

function bearsOnCasting({ operations, harmful }: Effect): boolean {
  return harmful || operations.some((one) => one.kind !== 'bonus' || one.to.some((to) => READ_BY_CASTING.includes(to)));
}

/** What a dispel alone reads is left out, unless the scope is strict. */
function cacheKey(effect: Effect, strict: boolean): string {
  const { id: _id, endsAt: _end, counter: _counter, ...details } = effect;
  const { saveDc: _dc, casterLevel: _level, ...felt } = details;
  return JSON.stringify(strict ? details : felt);
}

function effectsKey(scope: Scope, state: State, effects: readonly Effect[]): string {
  const isOld = ({ id }: Effect): boolean => id <= scope.start.lastEffect;
  const old = effects.filter(isOld);
  const oldKey = old.map(
    ({ id, endsAt, afterConcentration }) => `${id}:${timer(scope, state, endsAt)}:${afterConcentration}`,
  );
  if (old.length === effects.length) return oldKey.join();

  // Unless the scope is strict, the new effects are all copies of one spell.
  const copies = effects.filter((effect) => !isOld(effect));
  const rivalled = old.some(({ family }) => family !== undefined && family === copies[0]?.family);
  if (!scope.strict && !rivalled && !copies.some(bearsOnCasting)) return oldKey.join();
  const cacheKeys = copies.map((copy) => cacheKey(copy, scope.strict));
  const [first] = cacheKeys;
  // Like copies never add up, so only the last end counts. Their number does if they can crowd out an older one.
  if (!scope.strict && copies[0]?.family !== undefined && cacheKeys.every((one) => one === first)) {
    const ends = copies.map(({ endsAt }) => timer(scope, state, endsAt));
    if (!rivalled) return `${oldKey}${first}${ends.includes('') ? '' : Math.max(...(ends as number[]))}`;
  }
  return `${oldKey}${copies.map(({ endsAt }, index) => `${cacheKeys[index]}${timer(scope, state, endsAt)}`)}`;
}

function spentKey({ slots }: Creature): string {
  return Object.entries(slots)
    .map(
      ([as, { uses }]) => `${as}${uses.map(({ pool, level, spentAt }) => (spentAt === undefined ? '' : pool + level))}`,
    )
    .join(';');
}

function standingOf(scope: Scope, state: State, creature: Creature): string {
  const first = creatureOf(scope.start, creature.id);
  const { effects, life, slots, used, usedToday, concentrating, readied, pending } = creature;
  let key = effects.length > 0 ? effectsKey(scope, state, effects) : '';
  if (life !== first.life) key += `|life${JSON.stringify(life)}`;
  if (slots !== first.slots) key += `|slots${spentKey(creature)}`;
  if (used !== first.used || usedToday !== first.usedToday) key += `|used${JSON.stringify([used, usedToday])}`;
  if (concentrating) key += concentrating === first.concentrating ? '|sustains' : '|concentrates';
  if (readied) key += '|readied';
  return pending ? `${key}|casting` : key;
}

/** `end` is a round that no state given will pass, where one is known. */
export function keyOf(scope: Scope, state: State, end = Infinity): Key {
  const caster = creatureOf(state, scope.watched[0] as string);
  let standing = '';
  for (const id of scope.watched) standing += `${standingOf(scope, state, creatureOf(state, id))}#`;
  if (scope.strict) for (const { name, effects } of state.areas) standing += name + effectsKey(scope, state, effects);
  const { points, clearsAt, lasting } = caster.fatigue;
  const dated = scope.horizon > 0 && Math.min(end, state.clock + scope.horizon) >= scope.datedFrom;
  const clears = points === 0 || (dated && clearsAt > end) ? '' : timer(scope, state, clearsAt);
  const date = dated ? dateOf(state, caster) : '';
  return { standing, whole: `${points} ${lasting} ${clears} ${standing}${date}` };
}

function dateOf({ clock, rules }: State, { sleep, slots }: Creature): string {
  const { awakeSince, debt, shortNights, night } = sleep;
  // When a slot was spent decides whether a night gives it back.
  const more = night || rules === 'standard' ? JSON.stringify([night, slots]) : '';
  return `@${clock} ${awakeSince} ${debt} ${shortNights}${more}`;
}
