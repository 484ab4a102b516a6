import type { Play } from '../play.ts';
import type { Cost } from '../result/result.ts';
import { type Creature, type Fatigue, NO_FATIGUE } from '../state/state.ts';
import { MINUTE } from '../time.ts';

/** Halves and quarters are exact in binary, but a table's own tenths are not. */
function exactly(points: number): number {
  return Math.round(points * 1e9) / 1e9;
}

export function fatigueOf({ points, lasting }: Fatigue): number {
  return lasting === 0 ? points : exactly(points + lasting);
}

/** V4: only the total is rounded. */
export function fatiguePenalty({ fatigue }: Creature): number {
  return Math.floor(fatigueOf(fatigue));
}

/** When an hour that starts now would end. */
function recoveryEnd(play: Play): number {
  return play.state.clock + play.state.rulings.recoveryMinutes * MINUTE;
}

/** V4, V9: the fatigue of one spell. `arcane` is that of the class that casts it. */
export function tire(
  play: Play,
  who: string,
  effectiveLevel: number,
  factor: number,
  arcane: boolean,
): NonNullable<Cost['fatigue']> {
  const { rulings } = play.state;
  const { fatigue: before, sleep } = play.creature(who);
  const base = rulings.fatigueByLevel[effectiveLevel] ?? 0;
  const added = base * factor;
  const lasting = arcane && sleep.night !== null;
  const points = lasting || rulings.recoveryMinutes === 0 ? before.points : exactly(before.points + added);
  const restarts = effectiveLevel > 0 || rulings.cantripsRestartRecovery || before.points === 0;
  const fatigue = {
    points,
    clearsAt: points === 0 ? 0 : restarts ? recoveryEnd(play) : before.clearsAt,
    lasting: lasting ? exactly(before.lasting + added) : before.lasting,
  };
  if (added > 0 || fatigue.clearsAt !== before.clearsAt) play.emit({ type: 'fatigue', who, fatigue });
  return { base, factor, added, total: fatigueOf(fatigue), lasting };
}

/** Sets the total, keeping what it can of the lasting part and of the hour that is running. */
export function setFatigue(play: Play, who: string, total: number): void {
  const before = play.creature(who).fatigue;
  const lasting = Math.min(before.lasting, total);
  const points = exactly(total - lasting);
  const clearsAt = points === 0 ? 0 : before.points > 0 ? before.clearsAt : recoveryEnd(play);
  play.emit({ type: 'fatigue', who, fatigue: { points, clearsAt, lasting } });
}

/** V4: the hour has run out. */
export function recover(play: Play, who: string): void {
  const { points, clearsAt, lasting } = play.creature(who).fatigue;
  if (points === 0 || play.state.clock < clearsAt) return;
  play.emit({ type: 'fatigue', who, fatigue: { ...NO_FATIGUE, lasting } });
  play.tell({ kind: 'fatigue-cleared', who });
}

/** V9: a rest begins. */
export function endLastingFatigue(play: Play, who: string): void {
  const { fatigue } = play.creature(who);
  if (fatigue.lasting > 0) play.emit({ type: 'fatigue', who, fatigue: { ...fatigue, lasting: 0 } });
}
