import { withstands } from '../casting/disturbance.ts';
import { profileOf } from '../creature/profile.ts';
import type { Roll } from '../effects/damage.ts';
import { amountFrom, flatRule } from '../landing/amounts.ts';
import type { Ending, Play } from '../play.ts';
import type { Step } from '../schema/steps.ts';
import { defencesOf } from './defences.ts';
import { harm, mend, wound } from './hit-points.ts';

/** A blow, or any harm from outside. It calls for a concentration check, on what is taken (S5). */
export function damage(play: Play, { targets, amount, energy, nonlethal, bypass }: Step<'damage'>): Ending {
  const roll: Roll = { kind: 'damage', amount, nonlethal };
  for (const who of targets) {
    const defences = defencesOf(profileOf(play.creature(who)), roll, { type: energy, bypass });
    harm(
      play,
      who,
      { ...amountFrom(flatRule(amount, false), { rolled: 0 }, who), ...(defences && { defences }) },
      { type: energy, nonlethal, bypass },
    );
    withstands(play, who, [{ kind: 'injury', damage: play.result.amounts?.at(-1)?.taken ?? 0 }], true);
  }
  return 'done';
}

export function heal(play: Play, { targets, amount }: Step<'heal'>): Ending {
  if (targets.every((who) => play.creature(who).life.diedAt !== null)) return { reason: 'dead' };
  for (const who of targets) mend(play, who, amountFrom(flatRule(amount, true), { rolled: 0 }, who));
  return 'done';
}

/** A disabled creature that casts or attacks loses 1 hit point once it has done so (E5). */
export function strenuous<Act extends { readonly who: string }>(rule: (play: Play, step: Act) => Ending): typeof rule {
  return (play, step) => {
    const creature = play.creature(step.who);
    const disabled = creature.sheet.hp !== undefined && profileOf(creature).hp?.current === 0;
    const ending = rule(play, step);
    if (disabled && typeof ending === 'string' && ending !== 'begun') wound(play, step.who, 1);
    return ending;
  };
}
