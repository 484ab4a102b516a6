import type { Check, Dice, Throw, Verdict } from '../dice/dice.ts';
import type { CheckResult } from '../result/result.ts';
import type { Rolls } from '../state/landed.ts';

/** Gives the same dice again, and rolls those that were never needed. */
export class SameDice implements Dice<CheckResult> {
  readonly added: Rolls[number][] = [];
  private readonly left: Rolls[number][];
  private readonly fresh: Dice<CheckResult>;

  constructor(kept: Rolls, fresh: Dice<CheckResult>) {
    this.left = [...kept];
    this.fresh = fresh;
  }

  roll<V extends Verdict>(check: Check<V, CheckResult>): V {
    const at = this.left.findIndex(([id]) => id === check.id);
    const face = at < 0 ? check.taken : this.left.splice(at, 1)[0]?.[3];
    if (face !== undefined) return check.judge(face);
    const { id, sides } = check;
    const judge = (rolled: number): V => {
      this.added.push([id, 1, sides, rolled]);
      return check.judge(rolled);
    };
    return this.fresh.roll({ id, sides, taken: undefined, judge, report: (rolled) => check.report(rolled) });
  }

  /** Rays that were rolled one by one may be asked for together. */
  sum(dice: Throw): number {
    let [count, sum] = [dice.count, 0];
    for (const kept of [...this.left]) {
      if (kept[0] !== dice.id || kept[2] !== dice.sides || kept[1] > count) continue;
      this.left.splice(this.left.indexOf(kept), 1);
      count -= kept[1];
      sum += kept[3];
    }
    if (count === 0) return sum;
    const rolled = this.fresh.sum({ ...dice, count });
    this.added.push([dice.id, count, dice.sides, rolled]);
    return sum + rolled;
  }
}
