/** An exact number in lowest terms: "11/20", "1", "0". */
export type Fraction = string;

/** So many equally likely ways out of so many. */
export interface Weight {
  readonly ways: bigint;
  readonly outOf: bigint;
}

function gcd(one: bigint, other: bigint): bigint {
  let a = one;
  let b = other;
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a % b === 0n ? a : (a / gcd(a, b)) * b;
}

export function commonDenominator(weights: Iterable<Weight>): bigint {
  let common = 1n;
  for (const { outOf } of weights) common = lcm(common, outOf);
  return common;
}

export function waysOver({ ways, outOf }: Weight, denominator: bigint): bigint {
  return outOf === denominator ? ways : ways * (denominator / outOf);
}

export function sumOf(weights: readonly Weight[]): Weight {
  const outOf = commonDenominator(weights);
  return { ways: weights.reduce((sum, weight) => sum + waysOver(weight, outOf), 0n), outOf };
}

export function productOf(one: Weight, other: Weight): Weight {
  return { ways: one.ways * other.ways, outOf: one.outOf * other.outOf };
}

export function isGreater(one: Weight, other: Weight): boolean {
  return one.ways * other.outOf > other.ways * one.outOf;
}

export function fractionOf({ ways, outOf }: Weight): Fraction {
  const factor = gcd(ways, outOf);
  return factor === outOf ? `${ways / factor}` : `${ways / factor}/${outOf / factor}`;
}

export function weightOf(fraction: Fraction): Weight {
  const [ways = 0n, outOf = 1n] = fraction.split('/').map(BigInt);
  return { ways, outOf };
}

/** The nearest number, for a chart or a rounded figure, however long the terms. */
export function approximate(fraction: Fraction): number {
  const { ways, outOf } = weightOf(fraction);
  return Number((ways << 200n) / outOf) / 2 ** 200;
}

/** Powers of each prime of `smooth`, the larger first, so that a long run of one factor goes in few divisions. */
function divisorsOf(smooth: bigint): bigint[] {
  const divisors: bigint[] = [];
  let rest = smooth;
  for (let prime = 2n; rest > 1n; prime++) {
    if (rest % prime !== 0n) continue;
    for (const power of [prime ** 24n, prime ** 5n, prime]) {
      if (smooth % power === 0n) divisors.push(power);
      while (rest % power === 0n) rest /= power;
    }
  }
  return divisors;
}

/** Writes fractions over a denominator made of dice. Its primes are few and small, which is far quicker than a gcd. */
export function fractionsOver(denominator: bigint): (ways: bigint) => Fraction {
  const divisors = divisorsOf(denominator);
  return (numerator) => {
    if (numerator === 0n) return '0';
    let ways = numerator;
    let outOf = denominator;
    for (const divisor of divisors) {
      while (ways % divisor === 0n && outOf % divisor === 0n) {
        ways /= divisor;
        outOf /= divisor;
      }
    }
    return outOf === 1n ? `${ways}` : `${ways}/${outOf}`;
  };
}
