/** What a check reports once its die is known. */
export interface Judged {
  readonly passed: boolean;
}

/** One die, and what each of its faces means. */
export interface Check<Verdict, Report extends Judged> {
  readonly id: string;
  readonly sides: number;
  /** The face, when it is taken instead of rolled. */
  readonly taken: number | undefined;
  /** Equal verdicts are one branch of the odds, so they are primitives. */
  judge(face: number): Verdict;
  report(face: number): Report;
}

/** Dice whose sum is an amount (damage, a duration), on which no outcome of the roller's depends. */
export interface Throw {
  readonly id: string;
  readonly count: number;
  readonly sides: number;
  readonly target?: string;
  /** Names a roll that a spell's targets share, whichever of them needs it first. */
  readonly shared?: string;
}

export type Verdict = string | number | boolean;

/** All that the rules know of chance. Rolled dice, typed dice and exact odds each implement it. */
export interface Dice<Report extends Judged> {
  roll<V extends Verdict>(check: Check<V, Report>): V;
  sum(dice: Throw): number;
  /** Each die of the latest sum, if it was rolled here. */
  readonly lastDice?: readonly number[];
}
