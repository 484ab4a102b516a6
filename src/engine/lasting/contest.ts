import { D20 } from '../checks.ts';
import { profileOf } from '../creature/profile.ts';
import { abilityCheckTerms } from '../creature/rolls.ts';
import type { Ending, Play } from '../play.ts';
import type { Term } from '../result/terms.ts';
import type { Step } from '../schema/steps.ts';

/** Its verdict is by how much it beats the DC. */
class OpposedCheck extends D20<number> {
  judge(face: number): number {
    return face + this.bonus - this.dc;
  }
}

/** S13: opposed Charisma checks between two controllers. A tie goes to the higher modifier, then is rolled again. */
export function contest(play: Play, { between: [first = '', second = ''] }: Step<'contest'>): Ending {
  if (first === second) return { reason: 'same-creature' };
  if ([first, second].some((who) => play.creature(who).life.diedAt !== null)) return { reason: 'dead' };
  const check = (who: string, dc: readonly Term[]): OpposedCheck => {
    const bonus = abilityCheckTerms(profileOf(play.creature(who)), 'cha');
    // Given to both, a one-off modifier would cancel out.
    return new OpposedCheck('charisma', dc, who === first ? play.modified('charisma', bonus) : bonus, { target: who });
  };
  for (;;) {
    const opening = check(first, []);
    const answer = check(second, [{ reason: 'opposing-roll', source: first, value: play.dice.roll(opening) }]);
    const lead = play.dice.roll(answer) || answer.bonus - opening.bonus;
    if (lead === 0) continue;
    play.result.winner = lead > 0 ? second : first;
    return 'done';
  }
}
