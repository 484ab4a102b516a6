import { commonDenominator, type Weight } from './fraction.ts';

/** The ways to each whole amount from 0 up. */
export interface Distribution {
  readonly ways: readonly bigint[];
  readonly outOf: bigint;
}

export const ALWAYS_ZERO: Distribution = { ways: [1n], outOf: 1n };

export function always(amount: number): Distribution {
  return { ways: [...new Array<bigint>(amount).fill(0n), 1n], outOf: 1n };
}

/** 1 with that chance, or else 0. */
export function zeroOrOne({ ways, outOf }: Weight): Distribution {
  return { ways: [outOf - ways, ways], outOf };
}

export function atLeast({ ways, outOf }: Distribution, amount: number): Weight {
  return { ways: ways.reduce((sum, some, at) => (at >= amount ? sum + some : sum), 0n), outOf };
}

export function add(ways: bigint[], amount: number, more: bigint): void {
  while (ways.length <= amount) ways.push(0n);
  const before = ways[amount] as bigint;
  ways[amount] = before === 0n ? more : before + more;
}

/**
 * The sum of `count` dice. Differentiating ((1 − x^sides) / (1 − x))^count gives each coefficient from three earlier
 * ones, and the second half mirrors the first.
 */
export function sumOfDice(count: number, sides: number): Distribution {
  const span = count * (sides - 1);
  const ways = new Array<bigint>(count + span + 1).fill(0n);
  ways[count] = 1n;
  ways[count + span] = 1n;
  for (let k = 0; 2 * (k + 1) <= span; k++) {
    const at = count + k;
    let next = BigInt(at) * (ways[at] as bigint);
    if (k + 1 >= sides) next += BigInt(k + 1 - sides - count * sides) * (ways[at + 1 - sides] as bigint);
    if (k >= sides) next += BigInt(span - k + sides) * (ways[at - sides] as bigint);
    next /= BigInt(k + 1);
    ways[at + 1] = next;
    ways[count + span - k - 1] = next;
  }
  return { ways, outOf: BigInt(sides) ** BigInt(count) };
}

export function mapped({ ways, outOf }: Distribution, amountOf: (sum: number) => number): Distribution {
  const amounts: bigint[] = [];
  ways.forEach((some, sum) => {
    if (some !== 0n) add(amounts, amountOf(sum), some);
  });
  return { ways: amounts, outOf };
}

/** The sum of two independent amounts. */
export function convolved(one: Distribution, other: Distribution): Distribution {
  const ways: bigint[] = [];
  one.ways.forEach((these, a) => {
    if (these === 0n) return;
    other.ways.forEach((those, b) => {
      if (those !== 0n) add(ways, a + b, these * those);
    });
  });
  return { ways, outOf: one.outOf * other.outOf };
}

/** One of several distributions, each with its chance. */
export function mixed(parts: readonly (readonly [Weight, Distribution])[]): Distribution {
  const shares = parts.map(([weight, { ways, outOf }]) => ({
    ways: weight.ways,
    outOf: weight.outOf * outOf,
    amounts: ways,
  }));
  const outOf = commonDenominator(shares);
  const ways: bigint[] = [];
  for (const share of shares) {
    const scale = share.ways * (outOf / share.outOf);
    share.amounts.forEach((some, amount) => {
      if (some !== 0n) add(ways, amount, some * scale);
    });
  }
  return { ways, outOf };
}

export function meanOf({ ways, outOf }: Distribution): Weight {
  return { ways: ways.reduce((sum, some, amount) => (some === 0n ? sum : sum + some * BigInt(amount)), 0n), outOf };
}
