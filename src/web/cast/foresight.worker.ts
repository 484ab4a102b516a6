import { entropy } from '../../dice/random.ts';
import type { Step } from '../../rules/schema/steps.ts';
import type { Spell } from '../../rules/spell/spell.ts';
import type { State } from '../../rules/state/state.ts';
import { InputError } from '../../table/input-error.ts';
import { spellSource } from '../../table/own-source.ts';
import { type Played, playStep } from '../../table/play-step.ts';
import type { Problem } from '../../text/problem.ts';

/** It brings the few spells that it needs, so that the worker loads no catalogue. */
export interface Query {
  readonly state: State;
  readonly step: Step<'odds' | 'plan'>;
  readonly spells: readonly Spell[];
}

export type Reply =
  { readonly progress: number } | { readonly result: Played['result'] } | { readonly problem: Problem };

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data: { state, step, spells } }: MessageEvent<Query>) => {
  try {
    reply({ result: playStep(state, step, spellSource(spells), entropy, (progress) => reply({ progress })).result });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reply({ problem: error.problem });
  }
});
