import type { Check, Dice, Judged, Throw, Verdict } from './dice.ts';
import { sumOfDice } from './distribution.ts';
import type { Weight } from './fraction.ts';

/** Exact odds would take too long to work out. */
export class TooComplex extends Error {
  override readonly name = 'TooComplex';
}

/** One way in which the dice can fall, by verdict. */
export interface Branch<Value, Report extends Judged> extends Weight {
  readonly value: Value;
  /** The checks that it meets, in order. */
  readonly checks: readonly Check<Verdict, Report>[];
}

/** Which dice matter to a question. By default every check does, and no sum. */
export interface Focus<Report extends Judged> {
  /** A check that does not matter takes its highest face. */
  readonly heeds?: (check: Check<Verdict, Report>) => boolean;
  /** A sum that does not matter is the lowest. */
  readonly splits?: (dice: Throw) => boolean;
}

const MOST_BRANCHES = 20_000;

/** A die at which the rules part, and the verdict being followed. */
interface Fork {
  readonly verdicts: readonly Verdict[];
  readonly ways: readonly bigint[];
  readonly outOf: bigint;
  followed: number;
}

const SURE = [1n];

function sure(verdict: Verdict): Fork {
  return { verdicts: [verdict], ways: SURE, outOf: 1n, followed: 0 };
}

function forkOf(check: Check<Verdict, Judged>): Fork {
  const verdicts: Verdict[] = [];
  const faces: number[] = [];
  for (let face = 1; face <= check.sides; face++) {
    const verdict = check.judge(face);
    const known = verdicts.lastIndexOf(verdict);
    if (known >= 0) faces[known] = (faces[known] as number) + 1;
    else {
      verdicts.push(verdict);
      faces.push(1);
    }
  }
  if (verdicts.length === 1) return sure(verdicts[0] as Verdict);
  // 15 faces of a d100 are 3 in 20: over many attempts, every factor saved is hundreds of digits.
  let share = Math.min(...faces);
  while (faces.some((count) => count % share !== 0)) share--;
  return {
    verdicts,
    ways: faces.map((count) => BigInt(count / share)),
    outOf: BigInt(check.sides / share),
    followed: 0,
  };
}

function forkOfSum({ count, sides }: Throw): Fork {
  const { ways, outOf } = sumOfDice(count, sides);
  const possible = ways.slice(count);
  return { verdicts: possible.map((_, above) => count + above), ways: possible, outOf, followed: 0 };
}

/** Runs pure rules again and again, down one path of verdicts after another. */
class Walker<Report extends Judged> implements Dice<Report> {
  readonly path: Fork[] = [];
  checks: Check<Verdict, Report>[] = [];
  private depth = 0;
  private readonly focus: Focus<Report>;

  constructor(focus: Focus<Report>) {
    this.focus = focus;
  }

  roll<V extends Verdict>(check: Check<V, Report>): V {
    this.checks.push(check);
    if (check.taken !== undefined) return check.judge(check.taken);
    if (this.depth === this.path.length)
      this.path.push(this.focus.heeds?.(check) === false ? sure(check.judge(check.sides)) : forkOf(check));
    return this.follow() as V;
  }

  sum(dice: Throw): number {
    if (!this.focus.splits?.(dice)) return dice.count;
    if (this.depth === this.path.length) this.path.push(forkOfSum(dice));
    return this.follow() as number;
  }

  /** Turns to the next path, if there is one. */
  turn(): boolean {
    this.depth = 0;
    this.checks = [];
    for (let fork = this.path.at(-1); fork; fork = this.path.at(-1)) {
      if (++fork.followed < fork.verdicts.length) return true;
      this.path.pop();
    }
    return false;
  }

  private follow(): Verdict | undefined {
    const fork = this.path[this.depth++] as Fork;
    return fork.verdicts[fork.followed];
  }
}

/** All that `rules` can come to. The weights add up to exactly 1. */
export function enumerate<Value, Report extends Judged>(
  rules: (dice: Dice<Report>) => Value,
  focus: Focus<Report> = {},
): Branch<Value, Report>[] {
  const walker = new Walker(focus);
  const branches: Branch<Value, Report>[] = [];
  do {
    if (branches.length === MOST_BRANCHES) throw new TooComplex();
    const value = rules(walker);
    let ways = 1n;
    let outOf = 1n;
    for (const fork of walker.path) {
      ways *= fork.ways[fork.followed] as bigint;
      outOf *= fork.outOf;
    }
    branches.push({ ways, outOf, value, checks: walker.checks });
  } while (walker.turn());
  return branches;
}
