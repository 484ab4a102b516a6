import { buildOf } from '../creature/build.ts';
import type { Play } from '../play.ts';
import { debtAfter } from '../slotless/sleep-debt.ts';
import { needsRest, renewSlots, tellStillSpent } from '../standard/recovery.ts';
import type { Night } from '../state/state.ts';

/** `count` nights alike, the last of which ended at round `end`. */
export interface Nights {
  readonly count: number;
  readonly hours: number;
  readonly end: number;
  /** Good enough for an arcane caster's slots. */
  readonly restful: boolean;
}

/** S3, V8: the end of every night starts a new day, but for the dead. `night` is the rest that goes on, if any does. */
export function endNights(play: Play, who: string, { count, hours, end, restful }: Nights, night: Night | null): void {
  const { sheet, sleep: before, usedToday, life } = play.creature(who);
  if (life.diedAt !== null) {
    play.emit({ type: 'sleep', who, sleep: { ...before, night } });
    return;
  }
  const { casters } = buildOf(sheet);
  const slotless = play.state.rules === 'slotless';
  const owes = slotless && casters.some(({ rules }) => rules.magic === 'arcane');
  const sleep = { ...before, ...(owes && debtAfter(before, hours, count)), awakeSince: end, night };
  play.emit({ type: 'sleep', who, sleep });
  if (Object.keys(usedToday).length > 0) play.emit({ type: 'new-day', who });
  const withSlots = slotless ? [] : casters;
  const renewed = withSlots.filter((caster) => restful || !needsRest(caster));
  const unrested = withSlots.filter((caster) => !renewed.includes(caster)).map(({ id }) => id);
  if (casters.length > 0) play.tell({ kind: 'night-ended', who, hours, count, sleepDebt: sleep.debt, unrested });
  for (const caster of renewed) {
    renewSlots(play, who, caster, end);
    tellStillSpent(play, who, caster);
  }
}
