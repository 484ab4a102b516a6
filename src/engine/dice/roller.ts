import type { Check, Dice, Judged, Throw, Verdict } from './dice.ts';
import type { Random } from './random.ts';

/** The faces by die id, in the order of rolling. A throw of several dice is given as its sum. */
export type Faces = Readonly<Record<string, number | readonly number[]>>;

/** The die that a player must roll next. For a check, `check` reports the lowest face that passes, if any does. */
export interface NextDie<Report> extends Throw {
  readonly needs?: number;
  readonly check?: Report;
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
  /** Every die rolled or given, with its face. */
  readonly rolled: [id: string, face: number][] = [];
  private readonly given: Faces | undefined;
  private readonly random: Random | undefined;

  constructor(given: Faces | undefined, random: Random | undefined) {
    this.given = given;
    this.random = random;
  }

  roll<V extends Verdict>(check: Check<V, Report>): V {
    const face = check.taken ?? this.face(check.id, 1, check.sides);
    if (face === undefined) throw new Halted({ kind: 'missing', next: nextDieOf(check) });
    this.reports.push(check.report(face));
    return check.judge(face);
  }

  sum(dice: Throw): number {
    const sum = dice.count === 0 ? 0 : this.face(dice.id, dice.count, dice.sides);
    if (sum === undefined) throw new Halted({ kind: 'missing', next: dice });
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
    let used = 0;
    for (const [rolled] of this.rolled) if (rolled === id) used++;
    return typeof faces === 'number' ? (used === 0 ? faces : undefined) : faces[used];
  }

  private face(id: string, count: number, sides: number): number | undefined {
    let face = this.nextGiven(id);
    if (face === undefined) {
      if (!this.random) return undefined;
      face = 0;
      for (let die = 0; die < count; die++) face += this.random(sides);
    } else if (face < count || face > count * sides) {
      throw new Halted({ kind: 'impossible', dice: { id, count, sides }, face });
    }
    this.rolled.push([id, face]);
    return face;
  }
}
