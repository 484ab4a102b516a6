import { createContext, useContext } from 'react';
import type { Played, State, StepInput } from '../../engine/index.ts';
import { useGame } from './game.ts';

export interface PlayOptions {
  /** Left out, a step with dice or a spell opens a sheet, and any other shows a toast. */
  readonly show?: 'sheet' | 'toast' | 'none' | 'if-rolled';
  /** Words the toast, in place of the step's journal line. */
  readonly message?: string;
}

type Steps = StepInput | readonly StepInput[];

/**
 * Asks for real dice, stores the step, then shows its result. Several steps are one entry of the journal, and the last
 * is returned. It never rejects: it gives nothing if the step was refused, given up or not stored, and has said why.
 * A form gives a function, which is called with the state that its steps will be stored on, and asks for no dice.
 */
export type Play = (steps: Steps | ((state: State) => Steps), options?: PlayOptions) => Promise<Played | undefined>;

export interface Actions {
  readonly play: Play;
  undo(): Promise<void>;
  redo(): Promise<void>;
}

export const ActionsContext = createContext<Actions | undefined>(undefined);

function useActions(): Actions {
  const actions = useContext(ActionsContext);
  if (!actions) throw new Error('No campaign is open');
  return actions;
}

export function usePlay(): Play {
  return useActions().play;
}

export function useUndo(): Omit<Actions, 'play'> & { readonly canUndo: boolean; readonly canRedo: boolean } {
  const { undo, redo } = useActions();
  const { view } = useGame();
  return { undo, redo, canUndo: view.toUndo !== undefined, canRedo: view.toRedo !== undefined };
}
