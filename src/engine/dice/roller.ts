import type { Check, Dice, Judged, Throw, Verdict } from './dice.ts';
import type { Random } from './random.ts';

/** The faces by die id, in the order of rolling. A throw of several dice is given as its sum. */
export type Faces = Readonly<Record<string, number | readonly number[]>>;

/** The die that a player must roll next. For a check, `check` reports the lowest face that passes, if any does. */
export interface NextDie<Report> extends Throw {
  readonly needs?: number;
  readonly check?: Report;
}

/** One roll. A sum that the step gave has no `dice`. */
export interface Rolled extends Throw {
  readonly sum: number;
  readonly dice?: readonly number[];
}

export type Halt<Report> =
  | { readonly kind: 'missing'; readonly next: NextDie<Report> }
  | { readonly kind: 'impossible'; readonly dice: Throw; readonly face: number };

/** Stops the rules at a die that cannot be had. They are pure, so nothing has changed. */
export class Halted<Report> {
  readonly halt: Halt<Report>;

  constructor(halt: Halt<Report>) {
    this.halt = halt;
  }
}

export function nextDieOf<Report extends Judged>(check: Check<Verdict, Report>): NextDie<Report> {
  const die = { id: check.id, count: 1, sides: check.sides };
  for (let face = 1; face <= check.sides; face++) {
    const report = check.report(face);
    if (report.passed) return { ...die, needs: face, check: report };
  }
  return { ...die, check: check.report(check.sides) };
}

/** Uses the faces given, then `random`. With no `random`, it halts at the first die that is missing. */
export class Roller<Report extends Judged> implements Dice<Report> {
  readonly reports: Report[] = [];
  readonly rolls: Rolled[] = [];
  lastDice: readonly number[] | undefined;
  private readonly given: Faces | undefined;
  private readonly random: Random | undefined;

  constructor(given: Faces | undefined, random: Random | undefined) {
    this.given = given;
    this.random = random;
  }

  roll<V extends Verdict>(check: Check<V, Report>): V {
    const face = check.taken ?? this.face({ id: check.id, count: 1, sides: check.sides });
    if (face === undefined) throw new Halted({ kind: 'missing', next: nextDieOf(check) });
    this.reports.push(check.report(face));
    return check.judge(face);
  }

  sum(dice: Throw): number {
    const sum = dice.count === 0 ? 0 : this.face(dice);
    if (sum === undefined) {
      const { shared: _, ...next } = dice;
      throw new Halted({ kind: 'missing', next });
    }
    this.lastDice = dice.count === 0 ? undefined : this.rolls.at(-1)?.dice;
    return sum;
  }

  /** The id of a die that was given and never asked for. */
  unused(): string | undefined {
    const given = this.given;
    return given && Object.keys(given).find((id) => this.nextGiven(id) !== undefined);
  }

  private nextGiven(id: string): number | undefined {
    const faces = this.given?.[id];
    if (faces === undefined) return undefined;
    const used = this.rolls.filter((roll) => roll.id === id).length;
    return typeof faces === 'number' ? (used === 0 ? faces : undefined) : faces[used];
  }

  private face({ id, count, sides, target }: Throw): number | undefined {
    let sum = this.nextGiven(id);
    let dice: number[] | undefined;
    if (sum === undefined) {
      if (!this.random) return undefined;
      dice = [];
      while (dice.length < count) dice.push(this.random(sides));
      sum = dice.reduce((total, face) => total + face);
    } else if (sum < count || sum > count * sides) {
      throw new Halted({ kind: 'impossible', dice: { id, count, sides }, face: sum });
    }
    this.rolls.push({ id, count, sides, target, sum, dice });
    return sum;
  }
}
