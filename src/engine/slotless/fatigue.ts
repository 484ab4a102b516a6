import type { Play } from '../play.ts';
import type { Cost, SpellFigures } from '../result/result.ts';
import type { Creature, Fatigue } from '../state/state.ts';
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

export type TiringSpell = NonNullable<Fatigue['spells']>[number];

/** Like castings are counted together, so that the list stays short. */
function counted({ spells = [] }: Fatigue, casting: Omit<TiringSpell, 'count'>, more: number): TiringSpell[] {
  const { spell, as, level, points, lasting } = casting;
  const like = spells.find(
    (one) =>
      one.spell === spell && one.as === as && one.level === level && one.points === points && one.lasting === lasting,
  );
  const count = (like?.count ?? 0) + more;
  const others = spells.filter((one) => one !== like);
  return count > 0 ? [...others, { spell, as, level, points, lasting, count }] : others;
}

/** Keeps a part's hour and castings only while it has points. */
function settle(play: Play, who: string, { points, clearsAt, lasting, spells = [] }: Fatigue): void {
  const left = spells.filter((one) => (one.lasting ? lasting : points) > 0);
  const fatigue = { points, clearsAt: points === 0 ? 0 : clearsAt, lasting, ...(left.length > 0 && { spells: left }) };
  play.emit({ type: 'fatigue', who, fatigue });
}

/** V4, V9: the fatigue of one spell. `arcane` is that of the class that casts it. */
export function tire(
  play: Play,
  who: string,
  { id: spell, as = '', effectiveLevel }: SpellFigures,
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
    clearsAt: restarts ? recoveryEnd(play) : before.clearsAt,
    lasting: lasting ? exactly(before.lasting + added) : before.lasting,
    spells:
      added > 0 ? counted(before, { spell, as, level: effectiveLevel, points: added, lasting }, 1) : before.spells,
  };
  if (added > 0 || (points > 0 && fatigue.clearsAt !== before.clearsAt)) settle(play, who, fatigue);
  return { base, factor, added, total: fatigueOf(fatigue), lasting };
}

/** Sets the total, keeping what it can of the lasting part and of the hour that is running. */
export function setFatigue(play: Play, who: string, total: number): void {
  const before = play.creature(who).fatigue;
  const lasting = Math.min(before.lasting, total);
  const points = exactly(total - lasting);
  settle(play, who, { ...before, points, lasting, clearsAt: before.points > 0 ? before.clearsAt : recoveryEnd(play) });
}

/** Takes back the fatigue of one casting, and says how much that was. */
export function ease(play: Play, who: string, casting: TiringSpell): number {
  const before = play.creature(who).fatigue;
  const part = casting.lasting ? 'lasting' : 'points';
  const by = Math.min(before[part], casting.points);
  settle(play, who, { ...before, [part]: exactly(before[part] - by), spells: counted(before, casting, -1) });
  return by;
}

/** V4: the hour has run out. */
export function recover(play: Play, who: string): void {
  const { fatigue } = play.creature(who);
  if (fatigue.points === 0 || play.state.clock < fatigue.clearsAt) return;
  settle(play, who, { ...fatigue, points: 0 });
  play.tell({ kind: 'fatigue-cleared', who });
}

/** V9: a rest begins. */
export function endLastingFatigue(play: Play, who: string): void {
  const { fatigue } = play.creature(who);
  if (fatigue.lasting > 0) settle(play, who, { ...fatigue, lasting: 0 });
}
