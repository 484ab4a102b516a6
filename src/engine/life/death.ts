import { dropCasting } from '../casting/disturbance.ts';
import { profileOf } from '../creature/profile.ts';
import { lastOf } from '../effects/common.ts';
import { endEffect, stopConcentrating } from '../lasting/ending.ts';
import type { Play } from '../play.ts';
import type { Life } from '../state/state.ts';

export function changeLife(play: Play, who: string, change: Partial<Life>): void {
  play.emit({ type: 'life', who, life: { ...play.creature(who).life, ...change } });
}

export function die(play: Play, who: string): void {
  const { life, pending, readied, heldCharge } = play.creature(who);
  if (life.diedAt !== null) return;
  changeLife(play, who, { diedAt: play.state.clock });
  play.tell({ kind: 'died', who });
  if (pending) {
    dropCasting(play, who);
    play.tell({ kind: 'casting-lost', who, spell: pending.casting.spell.id });
  }
  if (readied) play.emit({ type: 'readied', who, readied: null });
  if (heldCharge) play.emit({ type: 'held-charge', who, heldCharge: null });
  stopConcentrating(play, who);
}

/** S14: a creature dies with as many negative levels as Hit Dice. */
export function dieIfDrained(play: Play, who: string): void {
  const { negativeLevels, build } = profileOf(play.creature(who));
  if (negativeLevels >= build.hitDice) die(play, who);
}

/** What was true of the body and the soul ends with the death, and the days spent dead were not days awake. */
export function comeToLife(play: Play, who: string, change: Partial<Life>): void {
  changeLife(play, who, { ...change, diedAt: null, body: 'whole', willing: true, soulTrapped: false });
  for (const effect of play.creature(who).effects)
    if (lastOf(effect.operations, 'trap-soul')) endEffect(play, { who }, effect, 'corrected');
  play.emit({ type: 'sleep', who, sleep: { ...play.creature(who).sleep, awakeSince: play.state.clock } });
}
