import type { CasterContext } from '../casting/context.ts';
import type { Caster } from '../creature/casters.ts';
import type { Play } from '../play.ts';
import type { Refusal } from '../result/refusal.ts';
import type { Cost } from '../result/result.ts';
import type { Regainable } from '../rule-set.ts';
import type { Step } from '../schema/steps.ts';
import type { Creature, Fatigue, State, TiringSpell } from '../state/state.ts';
import { MINUTE } from '../time.ts';
import { affinityOf } from './affinity.ts';

/** Halves and quarters are exact in binary, but a table's own tenths are not. */
function exactly(points: number): number {
  return Math.round(points * 1e9) / 1e9;
}

export function fatigueOf({ points, lasting }: Fatigue): number {
  return lasting === 0 ? points : exactly(points + lasting);
}

/** Only the total is rounded (V4). */
export function fatiguePenalty({ fatigue }: Creature): number {
  return Math.floor(fatigueOf(fatigue));
}

/** When an hour that starts now would end. */
function recoveryEnd(play: Play): number {
  return play.state.clock + play.state.rulings.recoveryMinutes * MINUTE;
}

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

/** A caster's own spell tires by its level (V4), and lastingly if it is arcane and cast at night (V9). An item never does (V14). */
export function tire(play: Play, context: CasterContext): Cost['fatigue'] {
  const { who, casting, caster } = context;
  const { id: spell, as = '', effectiveLevel, item } = casting.spell;
  if (item !== undefined) return undefined;
  const { rulings } = play.state;
  const { factor } = affinityOf(context, rulings);
  const { fatigue: before, sleep } = play.creature(who);
  const base = rulings.fatigueByLevel[effectiveLevel] ?? 0;
  const added = base * factor;
  const lasting = caster?.rules.magic === 'arcane' && sleep.night !== null;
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

/** With no slot to give back, a pearl or spell recall takes away the fatigue of one casting. */
export function tiringCastings(
  state: State,
  { id: who, fatigue }: Creature,
  caster: Caster,
  step: Step<'regain'>,
): Regainable[] | Refusal {
  if (step.item !== undefined && state.rulings.pearlOfPower !== 'removes-fatigue')
    return { reason: 'wrong-item', item: step.item, cause: 'ruling' };
  const castings = fatigue.spells?.filter(({ spell, as }) => spell === step.spell && as === caster.id) ?? [];
  return castings.map((casting) => ({
    level: casting.level,
    regain(play) {
      const part = casting.lasting ? 'lasting' : 'points';
      const by = Math.min(fatigue[part], casting.points);
      settle(play, who, { ...fatigue, [part]: exactly(fatigue[part] - by), spells: counted(fatigue, casting, -1) });
      play.tell({ kind: 'fatigue-eased', who, by });
    },
  }));
}

/** The hour has run out (V4). */
export function recover(play: Play, who: string): void {
  const { fatigue } = play.creature(who);
  if (fatigue.points === 0 || play.state.clock < fatigue.clearsAt) return;
  settle(play, who, { ...fatigue, points: 0 });
  play.tell({ kind: 'fatigue-cleared', who });
}

/** A rest begins (V9). */
export function endLastingFatigue(play: Play, who: string): void {
  const { fatigue } = play.creature(who);
  if (fatigue.lasting > 0) settle(play, who, { ...fatigue, lasting: 0 });
}
