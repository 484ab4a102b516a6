import type { Caster } from '../creature/casters.ts';
import type { Play } from '../play.ts';
import { type Night, slotsOf } from '../state/state.ts';
import { HOUR, NIGHT } from '../time.ts';
import { entryOf } from './slots.ts';

export function needsRest({ rules }: Caster): boolean {
  return rules.magic === 'arcane' || rules.magic === 'psychic';
}

/** S3: 8 hours, one more for each interruption, and the last hour unbroken. */
export function isRestful(night: Night, rested: number, clock: number): boolean {
  const unbroken = night.restingSince === null ? 0 : clock - night.restingSince;
  return rested >= NIGHT + night.interruptions * HOUR && unbroken >= HOUR;
}

/** S3: spent slots open again, but for those spent less than 8 hours before the night's end. */
export function renewSlots(play: Play, who: string, caster: Caster, nightEnd: number): void {
  const { uses, firstPreparation, yesterday } = slotsOf(play.creature(who), caster.id);
  const dropped = uses.flatMap(({ spentAt }, index) =>
    spentAt !== undefined && nightEnd - spentAt >= NIGHT ? [index] : [],
  );
  // After a day with no preparation, the older and fuller list is the one worth keeping.
  const isNewList = !firstPreparation || yesterday.length === 0;
  const list = isNewList ? uses.flatMap((use) => (use.copy ? [entryOf(use, use.copy)] : [])) : [];
  if (dropped.length === 0 && firstPreparation && list.length === 0) return;
  play.emit({
    type: 'slots',
    who,
    as: caster.id,
    dropped,
    added: [],
    firstPreparation: true,
    ...(list.length > 0 && { yesterday: list }),
  });
}
