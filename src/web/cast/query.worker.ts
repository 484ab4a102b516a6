import {
  entropy,
  InputError,
  type Played,
  type Problem,
  playStep,
  type Spell,
  type State,
  type Step,
  spellSource,
} from '../../engine/index.ts';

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
