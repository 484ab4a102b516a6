import type { Step } from '../rules/schema/steps.ts';
import type { SpellSource } from '../rules/spell/source.ts';
import type { Spell } from '../rules/spell/spell.ts';
import type { State } from '../rules/state/state.ts';
import { chancesBy, fallsOf, outcomeOf, outOfTurn } from './branches.ts';
import type { Chances } from './result.ts';

/** How every spell of a list would be cast. The ids are exact. */
export type Manner = Pick<
  Step<'cast'>,
  'who' | 'as' | 'metamagic' | 'distractions' | 'threatened' | 'take10' | 'extend' | 'modifiers'
>;

/** The outcomes of a first attempt at each spell of `list`, in order: `{ refused: '1' }` for one that cannot be cast. */
export function spellChances(
  table: State,
  manner: Manner,
  list: readonly (string | Spell)[],
  spells: SpellSource,
): Chances[] {
  const state = outOfTurn(table);
  return list.map((one) => {
    const spell = typeof one === 'string' ? one : one.id;
    return chancesBy(fallsOf(state, { ...manner, do: 'cast', spell }, spells), outcomeOf);
  });
}
