import { type Creature, findCreature, type Sheet, type State, type StepInput } from '../../engine/index.ts';
import { mergeToSave } from '../drafts/merge.ts';

/** The creature as `state` has it. If it has left, the engine refuses the step and says so. */
export function latestOf(state: State, creature: Creature): Creature {
  return findCreature(state, creature.id) ?? creature;
}

/** For `play`: makes on the latest sheet the change from the creature's sheet to `changed`, and no other. */
export function editing(creature: Creature, changed: Sheet): (state: State) => StepInput {
  return (state) => ({ do: 'edit', creature: mergeToSave(creature.sheet, changed, latestOf(state, creature).sheet) });
}
