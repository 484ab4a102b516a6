import type { Fraction } from '../dice/fraction.ts';
import type { NextDie } from '../dice/roller.ts';
import type { CheckResult, Outcome, TargetOutcome } from '../result/result.ts';
import type { Bearer } from '../state/effect.ts';

/** Told how much of a long query is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** What cannot happen is left out. */
export type Chances<Kind extends string = Outcome> = Partial<Record<Kind, Fraction>>;

/** One of the caster's checks, and the chance of passing it once there. */
export interface Stage extends NextDie<CheckResult> {
  readonly chance: Fraction;
}

/** The damage or healing that is taken. A spell that is lost or resisted counts as 0. */
export interface AmountOdds {
  readonly heals: boolean;
  /** Each possible amount, the lowest first. Left out if the step says `chances: false`. */
  readonly chances?: readonly (readonly [amount: number, chance: Fraction])[];
  readonly mean: Fraction;
  readonly meanIfCast: Fraction;
}

export interface TargetOdds {
  readonly id: string;
  /** They add up to the chance that the spell arrives. */
  readonly outcomes: Chances<TargetOutcome>;
  /** Once it has arrived: they add up to 1. */
  readonly ifCast: Chances<TargetOutcome>;
  readonly amount?: AmountOdds;
  /** The chance that it ends dead, or at 0 hit points or less. */
  readonly drops: Fraction;
}

/** The chance that a dispel ends one effect. */
export interface DispelOdds {
  readonly on: Bearer;
  readonly effect: number;
  readonly source: string;
  readonly chance: Fraction;
}

/** All but `successes` and `mean` is about the first attempt. */
export interface Odds {
  readonly outcomes: Chances;
  /** Item k is the chance of exactly k spells `cast`, or for a counterspell `countered`. */
  readonly successes: readonly Fraction[];
  readonly mean: Fraction;
  readonly stages: readonly Stage[];
  readonly targetOdds?: readonly TargetOdds[];
  /** Item k is the chance that exactly k targets drop. */
  readonly dropped?: readonly Fraction[];
  /** With no target named. */
  readonly amountOdds?: AmountOdds;
  readonly dispelOdds?: readonly DispelOdds[];
}

/** How to make one attempt. */
export interface Choice {
  readonly waitRounds: number;
  readonly extend: number;
  readonly take10: boolean;
}

export interface ChoiceOdds extends Choice {
  /** With the wait. An action counts as a round. */
  readonly rounds: number;
  readonly chance: Fraction;
  readonly mishap: Fraction;
  /** The most fatigue that it can add, and the chance that it adds any. */
  readonly fatigue: number;
  readonly tiring: Fraction;
  readonly sleeplessNights: number;
  /** When the die is rolled. */
  readonly sleepDebt: number;
}

export interface Choices {
  /** The quickest first. */
  readonly choices: readonly ChoiceOdds[];
  /** The quickest way that cannot fail, however long it takes. */
  readonly sure?: ChoiceOdds;
}

export interface Plan extends Choices {
  readonly probability: Fraction;
  readonly first: Choice;
  readonly optimal: boolean;
}
