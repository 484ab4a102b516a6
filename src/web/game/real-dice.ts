import {
  type CheckResult,
  type NextDie,
  type Result,
  rollFor,
  type StepInput,
  type Table,
} from '../../engine/index.ts';

/** A face, or what to do instead. `rest` lets the app roll every die that is left. */
export type DieAnswer = number | 'rest' | 'back' | 'cancel';

export interface DieQuestion {
  readonly next: NextDie<CheckResult>;
  readonly checks: Result['checks'];
  /** How many dice have been given before this one. */
  readonly place: number;
  answer(answer: DieAnswer): void;
}

/** Nobody owns a d7: the app rolls any other die itself. */
const REAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];

type Given = readonly { readonly id: string; readonly face: number; readonly asked: boolean }[];

function withDice(step: StepInput, given: readonly Omit<Given[number], 'asked'>[]): StepInput {
  if (given.length === 0) return step;
  const dice: Record<string, number[]> = {};
  for (const { id, face } of given) dice[id] = [...(dice[id] ?? []), face];
  return { ...step, dice };
}

/** Plays a step on trial, and gives it with every die that it took: the steps after it rest on them. */
export function settled(table: Table, step: StepInput): StepInput {
  const { faces } = table.keep(table.decide(step));
  return withDice(
    step,
    faces.map(([id, face]) => ({ id, face })),
  );
}

/** The step with the player's own dice in it, or nothing if they give up. */
export async function gatherDice(
  table: Table,
  step: StepInput,
  show: (question: DieQuestion) => void,
): Promise<StepInput | undefined> {
  let given: Given = [];
  for (;;) {
    const { next, checks } = table.decide({ ...withDice(step, given), ask: true }).result;
    if (!next) return withDice(step, given);
    const asked = REAL_SIDES.includes(next.sides);
    const place = given.filter((die) => die.asked).length;
    const answer = asked
      ? await new Promise<DieAnswer>((resolve) => show({ next, checks, place, answer: resolve }))
      : rollFor(next);
    if (answer === 'cancel') return undefined;
    if (answer === 'rest') return withDice(step, given);
    given =
      answer === 'back'
        ? given.slice(
            0,
            given.findLastIndex((die) => die.asked),
          )
        : [...given, { id: next.id, face: answer, asked }];
  }
}
