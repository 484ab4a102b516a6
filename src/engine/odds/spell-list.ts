import type { Step } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import type { Spell } from '../spell/spell.ts';
import type { State } from '../state/state.ts';
import { branchesOf, chancesBy, outcomeOf, outOfTurn } from './branches.ts';
import type { Chances } from './result.ts';

/** How every spell of a list would be cast. The ids are exact. */
export type CastOptions = Pick<
  Step<'cast'>,
  'who' | 'as' | 'metamagic' | 'distractions' | 'threatened' | 'take10' | 'extend' | 'modifiers'
>;

/** The outcomes of a first attempt at each spell of `list`, in order: `{ refused: '1' }` for one that cannot be cast. */
export function spellChances(
  table: State,
  castOptions: CastOptions,
  list: readonly (string | Spell)[],
  spells: SpellSource,
): Chances[] {
  const state = outOfTurn(table);
  return list.map((one) => {
    const spell = typeof one === 'string' ? one : one.id;
    return chancesBy(branchesOf(state, { ...castOptions, do: 'cast', spell }, spells), outcomeOf);
  });
}
