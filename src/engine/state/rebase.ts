import type { Effect } from './effect.ts';
import type { Creature } from './state.ts';

/** Carries the difference between two states of a creature over to a third. */

type Fields = Readonly<Record<string, unknown>>;

/** These go up and down by amounts. Any other field is replaced. */
const TALLIES = ['damage', 'nonlethal', 'conDrain', 'temporaryLevels', 'permanentLevels', 'counter'];
const KEPT_AT_ZERO = ['conDrain', 'temporaryLevels', 'permanentLevels'];
const BY_ABILITY = ['abilityDamage', 'abilityDrain'];

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

function withFields<Whole extends object>(base: Whole, from: Whole, to: Whole, tallies = false): Whole {
  const moved = Object.keys({ ...base, ...from, ...to }).map((key): [string, unknown] => {
    const [own, old, now] = [base, from, to].map((whole) => (whole as Fields)[key]);
    if (isSame(old, now)) return [key, own];
    if (BY_ABILITY.includes(key)) {
      const scores = withFields(own ?? {}, old ?? {}, now ?? {}, true);
      return [key, Object.keys(scores).length > 0 ? scores : undefined];
    }
    if (!tallies && !TALLIES.includes(key)) return [key, now];
    const sum = Math.max(0, Number(own ?? 0) + Number(now ?? 0) - Number(old ?? 0));
    return [key, sum > 0 || KEPT_AT_ZERO.includes(key) ? sum : undefined];
  });
  return Object.fromEntries(moved.filter(([, value]) => value !== undefined)) as Whole;
}

function withEffects(base: readonly Effect[], from: readonly Effect[], to: readonly Effect[]): Effect[] {
  const ids = [...new Set([...base, ...to].map(({ id }) => id))].sort((a, b) => a - b);
  return ids.flatMap((id) => {
    const [own, old, now] = [base, from, to].map((effects) => effects.find((effect) => effect.id === id));
    if (isSame(old, now)) return own ?? [];
    if (!old || !now) return now ?? [];
    const moved = own && withFields(own, old, now);
    return moved && (moved.counter !== undefined || own?.counter === undefined) ? moved : [];
  });
}

/** `base`, changed as `from` was to become `to`. */
export function rebased(base: Creature, from: Creature, to: Creature): Creature {
  const [own = [], old = [], now = []] = [base, from, to].map(({ situation }) => situation.conditions);
  const conditions = [...new Set([...own, ...now])].filter((one) =>
    old.includes(one) === now.includes(one) ? own.includes(one) : now.includes(one),
  );
  const replaced = <Key extends keyof Creature>(key: Key): Creature[Key] =>
    isSame(base[key], from[key]) ? to[key] : base[key];
  return {
    ...base,
    life: withFields(base.life, from.life, to.life),
    situation: { ...base.situation, conditions },
    effects: withEffects(base.effects, from.effects, to.effects),
    fatigue: replaced('fatigue'),
    pending: replaced('pending'),
    readied: replaced('readied'),
    heldCharge: replaced('heldCharge'),
    concentrating: replaced('concentrating'),
  };
}
