import { dropCasting } from '../casting/disturbance.ts';
import { baseScore } from '../creature/abilities.ts';
import { hasHitDice, hasTrait, isUnliving } from '../creature/nature.ts';
import { type Profile, profileOf } from '../creature/profile.ts';
import { conditionRules } from '../data/conditions.ts';
import { lastOf } from '../effects/common.ts';
import { endEffect, stopConcentrating } from '../lasting/ending.ts';
import type { Play } from '../play.ts';
import type { Life } from '../state/state.ts';
import type { Ability } from '../vocabulary.ts';

export function changeLife(play: Play, who: string, change: Partial<Life>): void {
  const life: Life = Object.assign({}, play.creature(who).life);
  for (const key in change) {
    const value = change[key as keyof Life];
    // A field that is set to nothing goes, as it would in the stored event.
    if (value !== undefined) (life as Record<keyof Life, unknown>)[key as keyof Life] = value;
    else if (key in life) delete life[key as keyof Life];
  }
  play.emit({ type: 'life', who, life });
}

export function die(play: Play, who: string, deathEffect = false): void {
  const { life, pending, readied, heldCharge } = play.creature(who);
  if (life.diedAt !== null) return;
  changeLife(play, who, { diedAt: play.state.clock, deathEffect: deathEffect || undefined });
  play.tell({ kind: 'died', who });
  if (pending) {
    dropCasting(play, who);
    play.tell({ kind: 'casting-lost', who, spell: pending.casting.spell.id });
  }
  if (readied) play.emit({ type: 'readied', who, readied: null });
  if (heldCharge) play.emit({ type: 'held-charge', who, heldCharge: null });
  stopConcentrating(play, who);
}

/** At minus its Constitution, or with none left; an undead, a construct or a swarm at 0 hit points (E4). */
export function isPastHelp(profile: Profile): boolean {
  const { hp, sheet, life } = profile;
  if (isUnliving(sheet)) return hp !== undefined && hp.current <= 0;
  if (hp && hp.current <= 0 && hasTrait(sheet, 'swarm')) return true;
  const frail = (life.abilityDamage?.con ?? 0) + life.conDrain > 0 && profile.score('con') === 0;
  return frail || (hp !== undefined && hp.current < 0 && hp.current <= -profile.score('con'));
}

/** A creature also dies with as many negative levels as Hit Dice (S14). */
export function checkDeath(play: Play, who: string, deathEffect = false): void {
  const profile = profileOf(play.creature(who));
  const drained = profile.borneLevels >= profile.build.hitDice && hasHitDice(profile.sheet);
  if (drained || isPastHelp(profile)) die(play, who, deathEffect);
  else checkConcentration(play, who);
}

/** To concentrate is an action, so whatever takes those away ends the spell (E5). */
export function checkConcentration(play: Play, who: string): void {
  const creature = play.creature(who);
  if (creature.concentrating && profileOf(creature).conditions.some((one) => conditionRules(one).bars === 'all'))
    stopConcentrating(play, who);
}

/** What was true of the body and the soul ends with the death, and the days spent dead were not days awake. */
export function comeToLife(play: Play, who: string, change: Partial<Life>): void {
  changeLife(play, who, {
    ...change,
    diedAt: null,
    deathEffect: undefined,
    preserved: undefined,
    body: 'whole',
    willing: true,
    soulTrapped: false,
  });
  for (const effect of play.creature(who).effects)
    if (lastOf(effect.operations, 'trap-soul')) endEffect(play, { who }, effect, 'corrected');
  play.emit({ type: 'sleep', who, sleep: { ...play.creature(who).sleep, awakeSince: play.state.clock } });
}

/** Leaves a creature that has come back with so many hit points, and no ability at 0. */
export function raiseTo(play: Play, who: string, hitPoints: number): void {
  const profile = profileOf(play.creature(who));
  const { abilityDamage } = profile.life;
  const eased = Object.entries(abilityDamage ?? {})
    .map(([ability, damage]) => [
      ability,
      Math.min(damage, baseScore(profile.sheet, ability as Ability) - profile.drain(ability as Ability) - 1),
    ])
    .filter(([, damage]) => Number(damage) > 0);
  if (abilityDamage) changeLife(play, who, { abilityDamage: eased.length > 0 ? Object.fromEntries(eased) : undefined });
  const { hp } = profileOf(play.creature(who));
  if (hp)
    changeLife(play, who, {
      damage: Math.max(0, hp.max - hitPoints) || undefined,
      nonlethal: undefined,
      stable: undefined,
    });
}
