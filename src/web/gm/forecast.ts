/** Asks the engine what would happen, and keeps nothing. */

import type { Result, RuleKind, Step, StepInput } from '../../engine/index.ts';
import { branchesOf, outOfTurn, Table } from '../../engine/index.ts';

export function tableAfter(table: Table, steps: readonly StepInput[]): Table {
  const scratch = new Table(table.state, { spells: table.spells, lang: table.lang });
  for (const step of steps) scratch.play(step);
  return scratch;
}

/** What the last of these steps comes to if every check goes as well as it can, followed to the end of its casting. */
export function atBest(table: Table, steps: readonly StepInput[]): { step: Step; result: Result } {
  const before = tableAfter(table, steps.slice(0, -1));
  const { step, result } = before.decide(steps.at(-1) as StepInput);
  const best = branchesOf(outOfTurn(before.state), step as Step<RuleKind>, table.spells).at(-1);
  return { step, result: best?.value.result ?? result };
}

/** The first die that a step would need. */
export function firstDie(table: Table, step: StepInput): Result['next'] {
  return table.decide({ ...step, ask: true }).result.next;
}

/** A one-off modifier as a step's field; none of 0, which would only clutter the journal. */
export function modifierOn(checks: readonly string[], value: number): Pick<StepInput, 'modifiers'> {
  return value === 0 ? {} : { modifiers: Object.fromEntries(checks.map((check) => [check, value])) };
}
