import type { Happening } from '../../../rules/result/result.ts';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { creatureOf, type State } from '../../../rules/state/state.ts';
import type { Table } from '../../../table/table.ts';
import { tableAfter } from '../forecast.ts';

export type Waking = Extract<Happening, { kind: 'night-ended' }> & { readonly recovers: boolean };

/** How each living caster would wake after these steps. */
export function morningAfter(table: Table, steps: readonly StepInput[]): Waking[] {
  const scratch = tableAfter(table, []);
  const wakings = new Map<string, Waking>();
  for (const happening of steps.flatMap((step) => scratch.play(step).happenings ?? [])) {
    if (happening.kind !== 'night-ended') continue;
    const { life, sleep } = creatureOf(table.state, happening.who);
    const recovers = happening.unrested.length === 0 && happening.sleepDebt <= sleep.debt;
    if (life.diedAt === null) wakings.set(happening.who, { ...happening, recovers });
  }
  return table.state.creatures.flatMap(({ id }) => wakings.get(id) ?? []);
}

/** The least amount, up to `most`, with which every caster recovers. More rest never does harm, so it is bisected. */
export function leastToRecover(
  table: Table,
  most: number,
  stepsFor: (amount: number) => readonly StepInput[],
): number | undefined {
  const isEnough = (amount: number): boolean => morningAfter(table, stepsFor(amount)).every(({ recovers }) => recovers);
  if (!isEnough(most)) return undefined;
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A fight is over once all who were in it lie down. */
export function endOfFight({ turns }: State, sleepers?: readonly string[]): StepInput[] {
  return turns?.order.every((id) => sleepers?.includes(id) ?? true) ? [{ do: 'initiative', order: [] }] : [];
}
