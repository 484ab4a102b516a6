import Fraction from 'fraction.js';
import { decide, type RuleKind } from '../../src/engine/decide.ts';
import type { Throw } from '../../src/engine/dice/dice.ts';
import { enumerate } from '../../src/engine/dice/enumerate.ts';
import type { CheckResult } from '../../src/engine/result/result.ts';
import { catalogue, type State, type Step, Table } from '../../src/index.ts';

/** Slow and plain ways to the same figures, with another library's fractions and none of the shortcuts. */

export const ZERO = new Fraction(0);
export const ONE = new Fraction(1);

export const text = (fraction: Fraction) => fraction.toFraction();
export const total = (fractions: readonly string[]) => text(fractions.reduce((sum, one) => sum.add(one), ZERO));

export function add<Key>(tally: Map<Key, Fraction>, key: Key, chance: Fraction) {
  tally.set(key, (tally.get(key) ?? ZERO).add(chance));
}

export const record = (tally: Map<string, Fraction>) =>
  Object.fromEntries([...tally].map(([key, chance]) => [key, text(chance)]));

const lastingDice = ({ id }: Throw) => ['duration', 'bonus', 'negative-levels', 'hit-dice', 'result'].includes(id);

export function everyFall(state: State, step: Step, splits = lastingDice) {
  return enumerate<ReturnType<typeof decide>, CheckResult>(
    (dice) => decide(state, step as Step<RuleKind>, dice, catalogue),
    { splits },
  ).map(({ ways, outOf, value }) => ({ chance: new Fraction(ways, outOf), state: value.state, result: value.result }));
}

const whole = ({ clock, creatures, areas }: State) =>
  JSON.stringify([clock, areas, creatures.map((creature) => ({ ...creature, sheet: 0, mishap: 0 }))]);

/** The chance of each number of spells cast. Only states that are equal in full are merged. */
export function successesInFull(start: State, steps: readonly Step[], splits = lastingDice) {
  let layer = new Map([['', { state: start, counts: new Map([[0, ONE]]) }]]);
  for (const step of steps) {
    const next: typeof layer = new Map();
    for (const { state, counts } of layer.values()) {
      for (const branch of everyFall(state, step, splits)) {
        const key = whole(branch.state);
        const entry = next.get(key) ?? { state: branch.state, counts: new Map() };
        next.set(key, entry);
        const gain = branch.result.outcome === 'cast' ? 1 : 0;
        for (const [count, chance] of counts) add(entry.counts, count + gain, chance.mul(branch.chance));
      }
    }
    layer = next;
  }
  const all = new Map<number, Fraction>();
  for (const { counts } of layer.values()) for (const [count, chance] of counts) add(all, count, chance);
  return Array.from({ length: steps.length + 1 }, (_, count) => text(all.get(count) ?? ZERO));
}

/** Every wait, number of steps and way to roll, tried at every round. */
export function bestPlanInFull(start: State, cast: Step<'cast'>, rounds: number) {
  const known = new Map<string, Fraction>();
  const afterARound = (state: State) => everyFall(state, { do: 'wait', rounds: 1 })[0]?.state as State;
  const chanceOf = (state: State, extend: number, take10: boolean) => {
    const branches = everyFall(state, { ...cast, extend, take10 });
    const length = branches[0]?.result.spell?.castingRounds;
    if (length === undefined || state.clock + Math.max(1, length) > start.clock + rounds) return ZERO;
    return branches.reduce((sum, { chance, result, state: after }) => {
      if (result.outcome === 'cast') return sum.add(chance);
      return sum.add(chance.mul(best(after.clock === state.clock ? afterARound(after) : after)));
    }, ZERO);
  };
  function best(state: State): Fraction {
    if (state.clock >= start.clock + rounds) return ZERO;
    const key = whole(state);
    let found = known.get(key);
    if (found) return found;
    found = best(afterARound(state));
    for (let extend = 0; 2 ** extend <= rounds; extend++) {
      for (const take10 of [false, true]) {
        const chance = chanceOf(state, extend, take10);
        if (chance.gt(found)) found = chance;
      }
    }
    known.set(key, found);
    return found;
  }
  return {
    probability: text(best(start)),
    after({ waitRounds, extend, take10 }: { waitRounds: number; extend: number; take10: boolean }) {
      let state = start;
      for (let round = 0; round < waitRounds; round++) state = afterARound(state);
      return text(chanceOf(state, extend, take10));
    },
  };
}

/** Plays a step with every face of every die typed in turn. */
export function everyFace(
  state: State,
  step: object,
  see: (result: ReturnType<Table['cast']>, chance: Fraction) => void,
) {
  const table = new Table(state, { spells: catalogue });
  const visit = (dice: Record<string, number[]>, chance: Fraction) => {
    const { result } = table.decide({ ...(step as Step<'cast'>), dice, ask: true });
    if (!result.next) return see(result, chance);
    const { id, count, sides } = result.next;
    let sums = [0];
    for (let die = 0; die < count; die++)
      sums = sums.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
    for (const sum of new Set(sums)) {
      const ways = sums.filter((other) => other === sum).length;
      visit({ ...dice, [id]: [...(dice[id] ?? []), sum] }, chance.mul(ways).div(sums.length));
    }
  };
  visit({}, ONE);
}
