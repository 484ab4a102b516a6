/** What would happen. Nothing is kept. */

import type { RuleKind } from '../decide.ts';
import { branchesOf, outcomeOf, outOfTurn } from '../odds/branches.ts';
import type { Result } from '../result/result.ts';
import type { FieldsOf, Step, StepInput } from '../schema/steps.ts';
import { Table } from '../table/table.ts';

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

/** Whether a cast would only begin now, and end on a later turn. */
export function onlyBegins(table: Table, cast: FieldsOf<'cast'>): boolean {
  const { step } = table.decide({ do: 'cast', ...cast });
  return branchesOf(table.state, step, table.spells).some((branch) => outcomeOf(branch) === 'begun');
}

export function rollsDice(table: Table, step: StepInput): boolean {
  return table.decide({ ...step, ask: true }).result.next !== undefined;
}
