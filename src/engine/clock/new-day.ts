import { buildOf } from '../creature/build.ts';
import { endConditions } from '../effects/cure.ts';
import { endOn } from '../lasting/ending.ts';
import { healOvernight } from '../life/hit-points.ts';
import type { Play } from '../play.ts';
import { rulesOf } from '../rule-set.ts';
import type { Night } from '../state/state.ts';
import { NIGHT_HOURS } from '../time.ts';

/** `count` nights alike, the last of which ended at round `end`. */
export interface Nights {
  readonly count: number;
  readonly hours: number;
  readonly end: number;
  /** Good enough for an arcane caster's slots. */
  readonly restful: boolean;
}

/** A full night heals, and ends any fatigue that no spell keeps up (E4, E5). */
function recuperate(play: Play, who: string, nights: number): void {
  healOvernight(play, who, nights);
  endOn(play, who, 'rest');
  endConditions(
    play,
    who,
    ['fatigued', 'exhausted'],
    (effect) => !effect || (effect.isSpell && effect.family === undefined),
  );
}

/** The end of every night starts a new day, but for the dead (S3, V8). `night` is the rest that goes on, if any does. */
export function endNights(play: Play, who: string, nights: Nights, night: Night | null): void {
  const { count, hours, end } = nights;
  const { sheet, sleep: before, usedToday, life } = play.creature(who);
  if (life.diedAt !== null) {
    play.emit({ type: 'sleep', who, sleep: { ...before, night } });
    return;
  }
  const { casters } = buildOf(sheet);
  const rules = rulesOf(play.state);
  const sleep = { ...before, ...rules.sleepDebt?.(before, casters, nights), awakeSince: end, night };
  play.emit({ type: 'sleep', who, sleep });
  if (Object.keys(usedToday).length > 0) play.emit({ type: 'new-day', who });
  if (hours >= NIGHT_HOURS) recuperate(play, who, count);
  const unrested = casters.filter((caster) => rules.isUnrested?.(caster, nights)).map(({ id }) => id);
  if (casters.length > 0) play.tell({ kind: 'night-ended', who, hours, count, sleepDebt: sleep.debt, unrested });
  for (const caster of casters) if (!unrested.includes(caster.id)) rules.renew?.(play, who, caster, nights);
}
