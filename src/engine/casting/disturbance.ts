import { stopChanting } from '../clock/resting.ts';
import { stopConcentrating } from '../lasting/ending.ts';
import type { Ending, Play } from '../play.ts';
import type { Cost } from '../result/result.ts';
import type { Distraction } from '../schema/fields.ts';
import type { Step } from '../schema/steps.ts';
import { tire } from '../slotless/fatigue.ts';
import type { Casting } from '../state/state.ts';
import { concentrate, isTriggered } from './concentration.ts';
import { type Footing, footingOf } from './footing.ts';

/** V4, V14: only a caster's own spells tire, and only without slots. */
export function tireBy(play: Play, who: string, casting: Casting, footing: Footing): Cost['fatigue'] {
  if (play.state.rules !== 'slotless' || casting.spell.item !== undefined) return undefined;
  return tire(play, who, casting.spell, footing.fatigueFactor, footing.arcane);
}

/** The fatigue of a spell that is disrupted or spoiled, if the table gives it any. */
export function tireByLoss(play: Play, who: string, casting: Casting, footing: Footing): Cost['fatigue'] {
  return play.state.rulings.lostSpellsTire ? tireBy(play, who, casting, footing) : undefined;
}

export function dropCasting(play: Play, who: string): void {
  play.emit({ type: 'pending', who, pending: null });
  stopChanting(play, who);
}

/**
 * Stage 4: whether a creature keeps its casting, or the spell that it concentrates on.
 * `bystander` is true when the step is someone else's.
 */
export function withstands(play: Play, who: string, distractions: readonly Distraction[], bystander: boolean): boolean {
  const { pending, concentrating } = play.creature(who);
  const casting = pending?.casting ?? concentrating?.casting;
  if (!casting || (pending && isTriggered(casting))) return true;
  const footing = footingOf(play, who, casting);
  const checked = concentrate(
    play,
    who,
    casting,
    footing,
    distractions,
    pending?.checked ?? [],
    bystander ? who : undefined,
  );
  if (checked) {
    // V7: the die is now rolled.
    if (pending && distractions.length > 0)
      play.emit({ type: 'pending', who, pending: { ...pending, checked, take10: false } });
    return true;
  }
  if (bystander) play.tell({ kind: 'casting-lost', who, spell: casting.spell.id });
  if (pending) {
    dropCasting(play, who);
    const fatigue = tireByLoss(play, who, casting, footing);
    if (fatigue && !bystander) play.charge({ fatigue });
  } else {
    stopConcentrating(play, who);
  }
  return false;
}

export function disturb(play: Play, { who, distractions }: Step<'disturb'>): Ending {
  const { pending, concentrating } = play.creature(who);
  const casting = pending?.casting ?? concentrating?.casting;
  if (!casting) return { reason: 'not-casting', who };
  play.result.spell = casting.spell;
  return withstands(play, who, distractions, false) ? 'passed' : 'disrupted';
}

export function abandon(play: Play, { who }: Step<'abandon'>): Ending {
  const { pending } = play.creature(who);
  if (!pending) return { reason: 'not-casting', who };
  play.result.spell = pending.casting.spell;
  dropCasting(play, who);
  return 'done';
}
