/** Asks the engine what would happen, and keeps nothing. */
import type { Result } from '../../rules/result/result.ts';
import type { StepInput } from '../../rules/schema/steps.ts';
import { Table } from '../../table/table.ts';

export function tableAfter(table: Table, steps: readonly StepInput[]): Table {
  const scratch = new Table(table.state, { spells: table.spells, lang: table.lang });
  for (const step of steps) scratch.play(step);
  return scratch;
}

/** The first die that a step would need. */
export function firstDie(table: Table, step: StepInput): Result['next'] {
  return table.decide({ ...step, ask: true }).result.next;
}

/** A one-off modifier as a step's field; none of 0, which would only clutter the journal. */
export function modifierOn(checks: readonly string[], value: number): Pick<StepInput, 'modifiers'> {
  return value === 0 ? {} : { modifiers: Object.fromEntries(checks.map((check) => [check, value])) };
}
