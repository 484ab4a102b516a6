import { hasJustLainDown, rousedOf } from '../clock/night.ts';
import { isOnWatch, restOf } from '../clock/resting.ts';
import type { Happening } from '../result/result.ts';
import type { StepInput } from '../schema/steps.ts';
import { type Creature, creatureOf, type State } from '../state/state.ts';
import type { Table } from '../table/table.ts';
import { HOUR } from '../time.ts';
import { tableAfter } from './forecast.ts';

const MOST_MORE_REST = 16 * HOUR;
const WAKE: StepInput = { do: 'wake' };

type Told<Kind> = Extract<Happening, { kind: Kind }>;

export interface Waking extends Told<'night-ended'> {
  readonly recovers: boolean;
  readonly stillSpent: readonly Told<'still-spent'>[];
}

/** With what has it up, if its rest is interrupted by a watch or a fight. */
export function restStateOf(creature: Creature): 'watch' | 'fight' | ReturnType<typeof restOf> {
  if (isOnWatch(creature)) return 'watch';
  return creature.sleep.night?.up === 'fight' ? 'fight' : restOf(creature);
}

/** The night ends for everyone at once. It does not count for those who have only just lain down. */
export function endOfNight(state: State): { steps: StepInput[]; cancels: boolean } {
  const abed = state.creatures.filter(({ sleep }) => sleep.night);
  const late = abed.filter((creature) => hasJustLainDown(state, creature)).map(({ id }) => id);
  if (late.length === abed.length) return { steps: [{ do: 'wake', cancel: true }], cancels: true };
  return { steps: late.length > 0 ? [{ do: 'wake', who: late, cancel: true }, WAKE] : [WAKE], cancels: false };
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

/** The least whole amount within bounds with which all recover. More rest never does harm, so it is bisected. */
export function leastToRecover(
  low: number,
  high: number,
  morningWith: (amount: number) => Waking[],
): number | undefined {
  const isEnough = (amount: number): boolean => morningWith(amount).every(({ recovers }) => recovers);
  if (low > high || !isEnough(high)) return undefined;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

interface NightOptions {
  readonly canInterrupt: boolean;
  readonly canResume: boolean;
  /** The least further rest with which the sleepers recover. It `ends` the night if that costs the watch nothing. */
  readonly sleepOn?: { readonly rounds: number; readonly ends: boolean; readonly steps: readonly StepInput[] };
}

/** What can be done with a night that is under way. */
export function nightOptions(table: Table): NightOptions {
  const abed = table.state.creatures.filter((creature) => restOf(creature) !== 'awake');
  const sleepers = abed.filter((creature) => !isOnWatch(creature)).map(({ id }) => id);
  const canResume = rousedOf(table.state).length > 0;
  const options = { canResume, canInterrupt: abed.some((creature) => restOf(creature) === 'resting') };
  const resume: StepInput[] = canResume ? [{ do: 'resume' }] : [];
  const resting = (rounds: number): StepInput[] => [...resume, { do: 'wait', rounds }];
  const allRecover = (ids: string[], steps: StepInput[]): boolean =>
    morningAfter(table, ids, [...steps, WAKE]).every(({ recovers }) => recovers);
  if (allRecover(sleepers, [])) return options;
  const rounds = leastToRecover(0, MOST_MORE_REST, (more) => morningAfter(table, sleepers, [...resting(more), WAKE]));
  if (!rounds) return options;
  const everyone = abed.map(({ id }) => id);
  const ends = allRecover(everyone, resting(rounds));
  return { ...options, sleepOn: { rounds, ends, steps: [...resting(rounds), ...(ends ? [WAKE] : [])] } };
}
