import { endEffect } from '../effects/ending.ts';
import type { Play } from '../play.ts';
import { WEEK } from '../time.ts';
import { changeLife } from './death.ts';

const PLAIN_GP = 100;
const PERMANENT_LEVEL_GP = 1000;

/** Removes every temporary negative level, and says how many there were. */
export function shedTemporaryLevels(play: Play, who: string): number {
  const { life, effects } = play.creature(who);
  if (life.temporaryLevels > 0) changeLife(play, who, { temporaryLevels: 0 });
  const draining = effects.filter((effect) => effect.negativeLevels);
  for (const effect of draining) endEffect(play, { who }, effect, 'dispelled');
  return draining.reduce((sum, effect) => sum + (effect.negativeLevels ?? 0), life.temporaryLevels);
}

/** S14. The plain spell takes the temporary levels if there are any, unless its version is `permanent`. */
export function restore(play: Play, who: string, greater: boolean, version: string | undefined): void {
  const { clock } = play.state;
  const { permanentLevels, restoredAt, conDrain } = play.creature(who).life;
  const temporary = greater || version !== 'permanent' ? shedTemporaryLevels(play, who) : 0;
  const aimsAtPermanent = !greater && temporary === 0 && version !== 'temporary' && permanentLevels > 0;
  const tooSoon = aimsAtPermanent && restoredAt !== null && clock - restoredAt < WEEK;
  const weekly = aimsAtPermanent && !tooSoon;
  const permanent = greater ? permanentLevels : weekly ? 1 : 0;
  changeLife(play, who, {
    permanentLevels: permanentLevels - permanent,
    conDrain: 0,
    restoredAt: weekly ? clock : restoredAt,
  });
  if (!greater && play.result.spell?.item === undefined)
    play.charge({ materialGp: weekly ? PERMANENT_LEVEL_GP : PLAIN_GP });
  play.tell({ kind: 'restored', who, temporary, permanent, con: conDrain, tooSoon });
}
