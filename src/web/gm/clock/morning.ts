import type { Happening, StepInput, Table } from '../../../engine/index.ts';
import { creatureOf } from '../../../engine/index.ts';
import { tableAfter } from '../forecast.ts';

type Told<Kind> = Extract<Happening, { kind: Kind }>;

export interface Waking extends Told<'night-ended'> {
  readonly recovers: boolean;
  readonly stillSpent: readonly Told<'still-spent'>[];
}

/** How each caster among the sleepers would wake after these steps. */
export function morningAfter(table: Table, sleepers: readonly string[], steps: readonly StepInput[]): Waking[] {
  const scratch = tableAfter(table, []);
  const wakings = new Map<string, Waking>();
  for (const happening of steps.flatMap((step) => scratch.play(step).happenings ?? [])) {
    if (happening.kind === 'night-ended') {
      const { debt } = creatureOf(table.state, happening.who).sleep;
      const recovers = happening.unrested.length === 0 && happening.sleepDebt <= debt;
      wakings.set(happening.who, { ...happening, recovers, stillSpent: [] });
    } else if (happening.kind === 'still-spent') {
      const waking = wakings.get(happening.who);
      if (waking) wakings.set(waking.who, { ...waking, stillSpent: [...waking.stillSpent, happening] });
    }
  }
  return sleepers.flatMap((id) => wakings.get(id) ?? []);
}

export function allRecover(wakings: readonly Waking[]): boolean {
  return wakings.every(({ recovers }) => recovers);
}

/** The least amount, up to `most`, with which every caster recovers. More rest never does harm, so it is bisected. */
export function leastToRecover(most: number, morningWith: (amount: number) => readonly Waking[]): number | undefined {
  if (!allRecover(morningWith(most))) return undefined;
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (allRecover(morningWith(middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}
