import { TooComplex } from '../dice/enumerate.ts';
import { sumOf, type Weight } from '../dice/fraction.ts';
import { MAX_EXTEND } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import type { State } from '../state/state.ts';
import { type Branch, branchesOf, outcomeOf } from './branches.ts';
import { type Asked, castStep, chantOf, risksCastingCheck, waited, waitsBefore } from './moves.ts';
import { changesIn } from './relevance.ts';
import type { Choice } from './result.ts';
import { type Scope, scopeOf } from './scope.ts';
import { keyOf } from './state-key.ts';

/** `digits` / 10^`places`. Checks are made on d20 and d100, so every chance is one, and adding them needs no gcd. */
interface Decimal {
  readonly digits: bigint;
  readonly places: number;
}

/** The chance that a plan fails, and how it starts. */
interface Best extends Decimal {
  readonly first?: Choice;
}

interface Failure extends Decimal {
  readonly rounds: number;
  readonly to: Position;
}

interface Try {
  readonly take10: boolean;
  /** Whether it can succeed. */
  readonly hopeful: boolean;
  /** Whether its casting check can fail. */
  readonly risky: boolean;
  readonly failures: readonly Failure[];
}

/** Equal states, merged. */
interface Position {
  readonly state: State;
  readonly changes: readonly number[];
  /** By steps of longer incantation; `null` if refused. */
  readonly tries: (Try | null)[];
  readonly waits: Map<number, Position>;
  /** By rounds left. */
  readonly best: Map<number, Best>;
}

const NEVER: Best = { digits: 1n, places: 0 };
/** Running the rules costs about as much as this many visits to a position. */
const RUN_COST = 4;
const tens = [1n];

function tenTo(places: number): bigint {
  while (tens.length <= places) tens.push((tens.at(-1) as bigint) * 10n);
  return tens[places] as bigint;
}

function decimalOf({ ways, outOf }: Weight): Decimal {
  for (let places = 0; places < 200; places++)
    if ((ways * tenTo(places)) % outOf === 0n) return { digits: (ways * tenTo(places)) / outOf, places };
  throw new Error(`No check is made on a die of ${outOf} sides`);
}

function over({ digits, places }: Decimal, more: number): bigint {
  return more <= places ? digits : digits * tenTo(more - places);
}

/** The best way to have a spell cast within `rounds`, when attempts may start or waits begin every `tick` rounds. */
export class Search {
  private readonly positions = new Map<string, Position>();
  /** The length of an incantation, by steps. */
  private readonly chants: number[] = [];
  private readonly scope: Scope;
  private readonly of: Asked;
  private readonly spells: SpellSource;
  private readonly tick: number;
  private budget: number;

  constructor(state: State, of: Asked, spells: SpellSource, rounds: number, tick: number, budget: number) {
    this.scope = scopeOf(state, of.who, [castStep(of, 0, false)], spells, rounds);
    this.of = of;
    this.spells = spells;
    this.tick = tick;
    this.budget = budget;
  }

  run(): { chance: Weight; first: Choice | undefined; budgetLeft: number } {
    const { digits, places, first } = this.bestFrom(this.positionOf(this.scope.start), this.scope.horizon);
    return { chance: { ways: tenTo(places) - digits, outOf: tenTo(places) }, first, budgetLeft: this.budget };
  }

  private spend(cost: number): void {
    this.budget -= cost;
    if (this.budget < 0) throw new TooComplex();
  }

  private positionOf(state: State): Position {
    const { whole } = keyOf(this.scope, state);
    let position = this.positions.get(whole);
    if (!position) {
      const changes = this.scope.watched
        .flatMap((id) => changesIn(state, id))
        .filter((rounds) => rounds <= this.scope.horizon);
      position = { state, changes, tries: [], waits: new Map(), best: new Map() };
      this.positions.set(whole, position);
    }
    return position;
  }

  private after(position: Position, rounds: number): Position {
    if (rounds === 0) return position;
    let later = position.waits.get(rounds);
    if (!later) {
      this.spend(RUN_COST);
      later = this.positionOf(waited(position.state, rounds, this.spells));
      position.waits.set(rounds, later);
    }
    return later;
  }

  private branchesAt({ state }: Position, extend: number, take10: boolean): Branch[] {
    const branches = branchesOf(state, castStep(this.of, extend, take10), this.spells);
    this.spend(RUN_COST * branches.length);
    return branches;
  }

  /** Taking 10 either cannot fail the check, and is then best, or cannot pass it. */
  private tryAt(position: Position, extend: number): Try | null {
    const known = position.tries[extend];
    if (known !== undefined) return known;
    const succeeds = (branch: Branch): boolean => outcomeOf(branch) === 'cast';
    const rolled = this.branchesAt(position, extend, false);
    const chant = chantOf(rolled);
    const hopeful = rolled.some(succeeds);
    const taken = hopeful && risksCastingCheck(rolled) ? this.branchesAt(position, extend, true) : [];
    const take10 = taken.some(succeeds);
    const branches = take10 ? taken : rolled;
    if (chant !== undefined) this.chants[extend] = chant;
    const failed = hopeful ? branches.filter((branch) => !succeeds(branch)) : [];
    const failures = this.failuresOf(position, failed);
    const made = chant === undefined ? null : { take10, hopeful, risky: risksCastingCheck(branches), failures };
    position.tries[extend] = made;
    return made;
  }

  /** An attempt that the clock has not moved for has still taken its round. */
  private failuresOf(from: Position, branches: readonly Branch[]): Failure[] {
    const ends: { rounds: number; to: Position; branches: Branch[] }[] = [];
    for (const branch of branches) {
      const passed = branch.value.state.clock - from.state.clock;
      const rounds = Math.max(1, passed);
      const to = this.after(this.positionOf(branch.value.state), rounds - passed);
      const same = ends.find((end) => end.to === to && end.rounds === rounds);
      if (same) same.branches.push(branch);
      else ends.push({ rounds, to, branches: [branch] });
    }
    return ends.map(({ rounds, to, branches: alike }) => ({ ...decimalOf(sumOf(alike)), rounds, to }));
  }

  private riskOf({ failures }: Try, left: number): Decimal {
    let sum: Decimal = { digits: 0n, places: 0 };
    for (const { digits, places, rounds, to } of failures) {
      const idle = (left - rounds) % this.tick;
      const later = left - rounds - idle;
      const then = later === 0 ? NEVER : this.bestFrom(this.after(to, idle), later);
      const part = { digits: digits * then.digits, places: places + then.places };
      sum = { digits: over(sum, part.places) + over(part, sum.places), places: Math.max(sum.places, part.places) };
    }
    return sum;
  }

  private bestFrom(position: Position, left: number): Best {
    const known = position.best.get(left);
    if (known) return known;
    const { state, changes } = position;
    const calm = changes.every((rounds) => rounds > left);
    let best = NEVER;
    let risky = true;
    for (let extend = 0; extend <= MAX_EXTEND && best.digits > 0n && (risky || !calm); extend++) {
      const chant = this.chants[extend] ?? this.chantOf(position, extend);
      if (chant === undefined || Math.max(1, chant) > left) break;
      risky = false;
      const waits = calm && this.tick === 1 ? [0] : waitsBefore(state, this.of.who, changes, chant);
      for (const waitRounds of waits) {
        if (waitRounds + Math.max(1, chant) > left) break;
        this.spend(1);
        const attempt = this.tryAt(this.after(position, waitRounds), extend);
        risky ||= attempt?.risky === true;
        if (!attempt?.hopeful) continue;
        const risk = this.riskOf(attempt, left - waitRounds);
        if (over(risk, best.places) < over(best, risk.places))
          best = { digits: risk.digits, places: risk.places, first: { waitRounds, extend, take10: attempt.take10 } };
      }
    }
    position.best.set(left, best);
    return best;
  }

  /** A cast that is refused now may be allowed once an effect has ended. */
  private chantOf(position: Position, extend: number): number | undefined {
    for (const rounds of [0, ...position.changes])
      if (this.tryAt(this.after(position, rounds), extend)) return this.chants[extend];
    return undefined;
  }
}
