import { ownTiming } from '../casting/casting-time.ts';
import { refuseUnable } from '../casting/components.ts';
import { figuresOf } from '../casting/figures.ts';
import { NO_METAMAGIC } from '../casting/metamagic.ts';
import { profileOf } from '../creature/profile.ts';
import { itemSaveDcTerms, usualMake } from '../items/making.ts';
import { endOn } from '../lasting/ending.ts';
import type { Ending, Play } from '../play.ts';
import type { Step } from '../schema/steps.ts';
import { arrive, land } from './landing.ts';
import { refuseChoices } from './metamagic.ts';
import { refuseTargets } from './targets.ts';

/** S11: a missed melee touch is held until it is delivered. */
export function deliver(play: Play, { who, target }: Step<'deliver'>): Ending {
  const creature = play.creature(who);
  const { heldCharge } = creature;
  if (!heldCharge) return { reason: 'no-charge-held' };
  const unable = refuseUnable(profileOf(creature));
  if (unable) return unable;
  const { casting, aim } = heldCharge;
  play.emit({ type: 'held-charge', who, heldCharge: null });
  play.result.spell = casting.spell;
  return land(play, who, casting, play.spellBeingCast(heldCharge), { ...aim, targets: [target] });
}

/** A spell from someone who is not tracked. Its save DC is the least that the spell can have. */
export function receive(play: Play, step: Step<'receive'>): Ending {
  const spell = play.spell(step.spell);
  const level = usualMake(spell)?.level ?? 0;
  const shape = { level, effectiveLevel: level, metamagic: step.metamagic ?? NO_METAMAGIC };
  const power = {
    casterLevelTerms: [{ reason: 'stated', value: step.casterLevel }] as const,
    saveDcTerms: itemSaveDcTerms(level),
  };
  const figures = figuresOf(spell, shape, ownTiming(spell, undefined), power, step.version);
  const excess = refuseTargets(spell, figures, step) ?? refuseChoices(undefined, figures, step);
  if (excess) return excess;
  play.result.spell = figures;
  const { materialGp } = spell.components;
  if (materialGp !== undefined) play.charge({ materialGp });
  return arrive(
    {
      play,
      who: undefined,
      spell,
      figures,
      penetration: [],
      aim: step,
      unopposed: true,
      trigger: 'cast',
      rolls: new Map(),
    },
    step.targets ?? [],
  );
}

/** S11: any offensive action is an attack. */
export function attack(play: Play, { who }: Step<'attack'>): Ending {
  const unable = refuseUnable(profileOf(play.creature(who)));
  if (unable) return unable;
  endOn(play, who, 'attack');
  return 'done';
}
