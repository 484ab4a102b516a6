import type * as v from 'valibot';
import { profileOf } from '../creature/profile.ts';
import { endEffect } from '../lasting/ending.ts';
import { changeLife } from '../life/death.ts';
import type { Play } from '../play.ts';
import { flag } from '../schema/fields.ts';
import { WEEK } from '../time.ts';
import { ABILITIES } from '../vocabulary.ts';
import { operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';
import { negativeLevelsOf } from './negative-levels.ts';

export const restore = operation('restore', { greater: flag });

const PLAIN_GP = 100;
const PERMANENT_LEVEL_GP = 1000;

/** Removes every temporary negative level, and says how many there were. */
export function shedTemporaryLevels(play: Play, who: string): number {
  const { life, effects } = play.creature(who);
  if (life.temporaryLevels > 0) changeLife(play, who, { temporaryLevels: 0 });
  const draining = effects.filter(negativeLevelsOf);
  for (const effect of draining) endEffect(play, { who }, effect, 'dispelled');
  return draining.reduce((sum, effect) => sum + negativeLevelsOf(effect), life.temporaryLevels);
}

/** The plain spell takes the temporary levels if there are any, unless its version is `permanent` (S14). */
export function restoreLevels(
  { play, aim: { version } }: Landing,
  { on }: Impact,
  { greater }: v.InferOutput<typeof restore>,
): undefined {
  if (!('who' in on)) return;
  const { who } = on;
  const { clock } = play.state;
  const profile = profileOf(play.creature(who));
  const { permanentLevels, restoredAt, conDrain, abilityDrain = {} } = profile.life;
  // The plain spell restores one drained score: the worst.
  const drained = ABILITIES.filter((ability) => profile.drain(ability))
    .sort((a, b) => profile.drain(b) - profile.drain(a))
    .slice(0, greater ? undefined : 1);
  const others = Object.entries(abilityDrain).filter(([ability]) => !drained.some((one) => one === ability));
  for (const ability of drained)
    if (ability !== 'con') play.tell({ kind: 'ability-healed', who, ability, amount: profile.drain(ability) });
  const temporary = greater || version !== 'permanent' ? shedTemporaryLevels(play, who) : 0;
  const aimsAtPermanent = !greater && temporary === 0 && version !== 'temporary' && permanentLevels > 0;
  const tooSoon = aimsAtPermanent && restoredAt !== null && clock - restoredAt < WEEK;
  const weekly = aimsAtPermanent && !tooSoon;
  const permanent = greater ? permanentLevels : weekly ? 1 : 0;
  changeLife(play, who, {
    permanentLevels: permanentLevels - permanent,
    ...(drained.includes('con') && { conDrain: 0 }),
    abilityDrain: others.length > 0 ? Object.fromEntries(others) : undefined,
    restoredAt: weekly ? clock : restoredAt,
  });
  if (!greater && play.result.spell?.item === undefined)
    play.charge({ materialGp: weekly ? PERMANENT_LEVEL_GP : PLAIN_GP });
  play.tell({ kind: 'restored', who, temporary, permanent, con: drained.includes('con') ? conDrain : 0, tooSoon });
}
