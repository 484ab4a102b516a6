import type { SpellDice } from '../../rules/spell/mechanics.ts';
import type { Spell } from '../../rules/spell/spell.ts';

export type Formula = Pick<SpellDice, 'count' | 'sides' | 'plus' | 'heals'>;

export const FIRST_FORMULA: Formula = { count: { max: 10 }, sides: 6 };

/** The spell's dice, or those of the first of its versions that has any. */
export function diceOf({ mechanics = {} }: Spell): SpellDice | undefined {
  return [mechanics, ...Object.values(mechanics.versions ?? {})].find(({ dice }) => dice)?.dice;
}

/** Where the user's own formula starts. */
export function formulaOf(spell: Spell): Formula {
  const { count, sides, plus, heals }: Formula = diceOf(spell) ?? FIRST_FORMULA;
  return { count, sides, plus, heals };
}
