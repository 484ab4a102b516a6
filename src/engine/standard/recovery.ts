import { pieceOf } from '../clock/resting.ts';
import type { Caster } from '../creature/casters.ts';
import type { Play } from '../play.ts';
import { isRefusal } from '../result/refusal.ts';
import type { Regainable } from '../rule-set.ts';
import type { Step } from '../schema/steps.ts';
import { type Creature, type Night, slotsOf } from '../state/state.ts';
import { HOUR, NIGHT } from '../time.ts';
import { fillSlots } from './preparation.ts';
import { changeSlots, entryOf } from './slots.ts';

export function needsRest({ rules }: Caster): boolean {
  return rules.magic === 'arcane' || rules.magic === 'psychic';
}

/** 8 hours, one more for each interruption, and the last hour unbroken (S3). A last watch only shortens the night. */
export function isRestful(night: Night, clock: number): boolean {
  const piece = pieceOf(night, clock);
  const beforeWatch = piece === 0 ? night.lastPiece : undefined;
  const interruptions = night.interruptions - (beforeWatch ? 1 : 0);
  return night.rested + piece >= NIGHT + interruptions * HOUR && (beforeWatch ?? piece) >= HOUR;
}

/** Names the slots that a night has not given back. */
export function tellStillSpent(play: Play, who: string, caster: Caster): void {
  const spent = slotsOf(play.creature(who), caster.id).uses.filter(({ spentAt }) => spentAt !== undefined);
  const slots = [...new Set(spent.map(({ level }) => level))]
    .sort((a, b) => a - b)
    .map((level) => {
      const uses = spent.filter((use) => use.level === level);
      const spells = [...new Set(uses.flatMap(({ copy }) => copy?.spell ?? []))];
      return { level, count: uses.reduce((sum, { count }) => sum + count, 0), spells };
    });
  if (slots.length > 0) play.tell({ kind: 'still-spent', who, as: caster.id, slots });
}

/** Spent slots open again, but for those spent less than 8 hours before the night's end (S3). */
export function renewSlots(play: Play, who: string, caster: Caster, nightEnd: number): void {
  const { uses, firstPreparation, yesterday } = slotsOf(play.creature(who), caster.id);
  const dropped = uses.filter(({ spentAt }) => spentAt !== undefined && nightEnd - spentAt >= NIGHT);
  // After a day with no preparation, the older and fuller list is the one worth keeping.
  const isNewList = !firstPreparation || yesterday.length === 0;
  const list = isNewList ? uses.flatMap((use) => (use.copy ? [entryOf(use, use.copy)] : [])) : [];
  if (dropped.length === 0 && firstPreparation && list.length === 0) return;
  changeSlots(play, who, caster.id, { dropped, firstPreparation: true, ...(list.length > 0 && { yesterday: list }) });
}

/** A pearl or spell recall makes a spent copy ready again, or puts another spell in its slot. */
export function spentCopies(creature: Creature, caster: Caster, { spell, instead }: Step<'regain'>): Regainable[] {
  const { uses } = slotsOf(creature, caster.id);
  const spent = uses.filter((use) => use.spentAt !== undefined && use.copy?.spell === spell);
  return spent.map((use) => ({
    level: use.level,
    regain(play) {
      if (instead === undefined)
        play.emit({ type: 'copy', who: creature.id, as: caster.id, id: use.id, spentAt: null });
      else {
        const added = fillSlots(play, creature, caster, uses.toSpliced(uses.indexOf(use), 1), [
          { spell: instead, slotLevel: use.level },
        ]);
        if (isRefusal(added)) return added;
        changeSlots(play, creature.id, caster.id, { dropped: [use], added });
      }
      return undefined;
    },
  }));
}
