import type { Throw } from '../dice/dice.ts';
import {
  ALWAYS_ZERO,
  add,
  always,
  convolved,
  type Distribution,
  mapped,
  mixed,
  sumOfDice,
} from '../dice/distribution.ts';
import { amountOf } from '../landing/amounts.ts';
import { nextBlow, type Stopped, takenOf } from '../life/defences.ts';
import { memoised } from '../memoised.ts';
import type { Amount } from '../result/result.ts';

/** An amount as one branch dealt it. With `open` dice, it stands for all their sums. */
export interface Blow {
  readonly amount: Amount;
  readonly open: Throw | undefined;
}

/** What has been taken, in the ways that leave the defences so worn. */
interface Worn {
  readonly stopped: Stopped;
  readonly taken: Distribution;
}

const WHOLE = { ways: 1n, outOf: 1n };

function afterBlow(worn: readonly Worn[], { amount }: Blow, sums: Distribution, next: Blow | undefined): Worn[] {
  const found = new Map<string, { stopped: Stopped; parts: Distribution[] }>();
  for (const before of worn) {
    const now = new Map<string, bigint[]>();
    sums.ways.forEach((ways, sum) => {
      if (ways === 0n) return;
      const dealt = takenOf(amountOf(amount, sum), amount.defences, before.stopped);
      const stopped = !next ? {} : next.amount.sameBlow ? dealt.stopped : nextBlow(dealt.stopped);
      const key = next ? JSON.stringify(stopped) : '';
      if (!found.has(key)) found.set(key, { stopped, parts: [] });
      if (!now.has(key)) now.set(key, []);
      add(now.get(key) as bigint[], dealt.taken, ways);
    });
    for (const [key, ways] of now) found.get(key)?.parts.push(convolved(before.taken, { ways, outOf: sums.outOf }));
  }
  return [...found.values()].map(({ stopped, parts }) => ({
    stopped,
    taken: mixed(parts.map((part) => [WHOLE, part])),
  }));
}

function through(blows: readonly Blow[], sumFor?: (shared: Throw) => number): Distribution {
  if (blows.every(({ open }) => !open)) return always(blows.reduce((sum, { amount }) => sum + amount.taken, 0));
  const sumsOf = ({ amount, open }: Blow): Distribution => {
    if (!open) return always(amount.rolled);
    return sumFor && open.shared !== undefined ? always(sumFor(open)) : sumOfDice(open.count, open.sides);
  };
  if (blows.every(({ amount }) => !amount.defences))
    return blows.map((blow) => mapped(sumsOf(blow), (sum) => amountOf(blow.amount, sum))).reduce(convolved);
  const start: Worn[] = [{ stopped: {}, taken: ALWAYS_ZERO }];
  const [end] = blows.reduce((worn, blow, index) => afterBlow(worn, blow, sumsOf(blow), blows[index + 1]), start);
  return (end as Worn).taken;
}

const overAllSums = memoised((blows: readonly Blow[]) => through(blows));

/** What a target takes of these blows in all. `sumFor` gives the rolls that it shares, where they are known. */
export function takenFrom(blows: readonly Blow[], sumFor?: (shared: Throw) => number): Distribution {
  return sumFor && blows.some(({ open }) => open?.shared !== undefined) ? through(blows, sumFor) : overAllSums(blows);
}
