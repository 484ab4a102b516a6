import type { Check, Verdict } from './dice/dice.ts';
import type { Mutable } from './mutable.ts';
import type { CheckResult, D20Result, D100Result } from './result/result.ts';
import { type Term, total } from './result/terms.ts';

export interface D20Options {
  readonly target?: string;
  readonly spell?: string;
  readonly take10?: boolean;
  readonly confirms?: boolean;
  /** The die was rolled already, for another target. */
  readonly face?: number;
  readonly naturalOneFails?: boolean;
  readonly naturalTwentyPasses?: boolean;
}

const PLAIN: D20Options = {};

/** A d20 and a bonus against a DC. Each kind says what verdict a face gives. */
export abstract class D20<V extends Verdict> implements Check<V, CheckResult> {
  declare readonly id: string;
  declare readonly sides: number;
  declare readonly taken: number | undefined;
  declare readonly dc: number;
  declare readonly bonus: number;
  declare private readonly dcTerms: readonly Term[];
  declare private readonly bonusTerms: readonly Term[];
  declare private readonly options: D20Options;

  constructor(id: string, dcTerms: readonly Term[], bonusTerms: readonly Term[], options: D20Options = PLAIN) {
    this.id = id;
    this.sides = 20;
    this.taken = options.take10 ? 10 : options.face;
    this.dc = total(dcTerms);
    this.bonus = total(bonusTerms);
    this.dcTerms = dcTerms;
    this.bonusTerms = bonusTerms;
    this.options = options;
  }

  abstract judge(face: number): V;

  protected passes(face: number): boolean {
    if (face === 1 && this.options.naturalOneFails) return false;
    return face + this.bonus >= this.dc || (face === 20 && this.options.naturalTwentyPasses === true);
  }

  report(die: number): D20Result {
    const { id, dc, bonus, dcTerms, bonusTerms } = this;
    const result: Mutable<D20Result> = {
      id,
      dc,
      bonus,
      die,
      passed: this.passes(die),
      dcTerms,
      bonusTerms,
    };
    if (this.options.target !== undefined) result.target = this.options.target;
    if (this.options.spell !== undefined) result.spell = this.options.spell;
    if (this.options.take10) result.took10 = true;
    if (this.options.confirms) result.confirms = true;
    return result;
  }
}

export class D20Check extends D20<boolean> {
  judge(face: number): boolean {
    return this.passes(face);
  }
}

/** Fails at or below its chance. */
export class D100Check implements Check<boolean, CheckResult> {
  readonly id: string;
  readonly sides = 100;
  readonly taken = undefined;
  readonly chance: number;
  private readonly chanceTerms: readonly Term[];

  constructor(id: string, terms: readonly Term[]) {
    const excess = total(terms) - 100;
    this.id = id;
    this.chanceTerms = excess > 0 ? [...terms, { reason: 'maximum', value: -excess }] : terms;
    this.chance = total(this.chanceTerms);
  }

  judge(face: number): boolean {
    return face > this.chance;
  }

  report(die: number): D100Result {
    return { id: this.id, chance: this.chance, die, passed: this.judge(die), chanceTerms: this.chanceTerms };
  }
}
