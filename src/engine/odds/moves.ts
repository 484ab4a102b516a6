import type { Step } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import { creatureOf, type State } from '../state/state.ts';
import { DAY, NIGHT_HOURS } from '../time.ts';
import { type Branch, branchesOf, outcomeOf } from './branches.ts';
import { roundsToNight } from './relevance.ts';

/** What a plan and the table of choices share: attempting, waiting, and the waits that are worth it. */

export type Asked = Step<'plan'>['of'];

export function castStep(of: Asked, extend: number, take10: boolean): Step<'cast'> {
  const { bondedObject: _object, extend: _extend, take10: _take10, ...kept } = of;
  return { ...kept, do: 'cast', ...(extend > 0 && { extend }), ...(take10 && { take10 }) };
}

export function waited(state: State, rounds: number, spells: SpellSource): State {
  return rounds === 0 ? state : (branchesOf(state, { do: 'wait', rounds }, spells)[0] as Branch).value.state;
}

/** The rounds between the start of an attempt and its casting check, or nothing if it is refused. */
export function chantOf(branches: readonly Branch[]): number | undefined {
  return branches[0]?.value.result.spell?.castingRounds;
}

/** Whether more steps or taking 10 could still help. */
export function risksCastingCheck(branches: readonly Branch[]): boolean {
  return branches.some(
    (branch) =>
      outcomeOf(branch) !== 'cast' && outcomeOf(branch) !== 'wasted' && branch.checks.at(-1)?.id === 'casting',
  );
}

/**
 * The waits to try before an attempt, the shortest first. Between two changes, waiting only loses time: so an attempt
 * starts now, or as something changes, or so that its die is rolled as something changes. Whole days bring sleep.
 */
export function waitsBefore(state: State, who: string, changes: readonly number[], chant: number): number[] {
  const { sleep, fatigue } = creatureOf(state, who);
  const sleepy = sleep.debt > 0 || fatigue.lasting > 0 || chant >= roundsToNight(state, who);
  if (changes.length === 0 && !sleepy) return [0];
  const waits = new Set([0, ...changes, ...changes.map((rounds) => Math.max(0, rounds - chant))]);
  if (sleepy) waits.add(DAY).add(Math.ceil(sleep.debt / NIGHT_HOURS) * DAY);
  return [...waits].sort((a, b) => a - b);
}
