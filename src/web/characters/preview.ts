import type { Refusal } from '../../rules/result/refusal.ts';
import type { StepInput } from '../../rules/schema/steps.ts';
import type { State } from '../../rules/state/state.ts';
import { InputError } from '../../table/input-error.ts';
import { Table } from '../../table/table.ts';
import { createWording, type Wording } from '../../text/index.ts';
import { problemText } from '../../text/problems.ts';
import type { Game } from '../game/game.ts';

export type Basis = Pick<Game, 'state' | 'spells' | 'w'>;

/** The table as some steps would leave it. With a `problem`, as it stood just before the step at fault. */
export interface Preview {
  readonly state: State;
  readonly w: Wording;
  readonly problem?: string;
  readonly refusal?: Refusal;
}

export function preview({ state, spells, w: { lang } }: Basis, steps: readonly StepInput[]): Preview {
  const table = new Table(state, { spells, lang });
  let refusal: Refusal | undefined;
  let problem: string | undefined;
  try {
    for (const step of steps) {
      refusal = table.play(step).refusal;
      if (refusal) break;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problem = problemText(error.problem, lang, spells);
  }
  const w = createWording(lang, spells, table.state);
  return { state: table.state, w, refusal, problem: refusal ? w.refusal(refusal) : problem };
}
