import { asDice, isRoll, type Roll, type Spell, type SpellDice } from '../../engine/index.ts';

export type Formula = SpellDice;

export const FIRST_FORMULA: Formula = { count: { max: 10 }, sides: 6 };

export function diceOf({ mechanics }: Pick<Spell, 'mechanics'>): Roll | undefined {
  return mechanics?.find(isRoll);
}

/** Where the user's own formula starts. */
export function formulaOf(spell: Pick<Spell, 'mechanics'>): Formula {
  const roll = diceOf(spell);
  if (!roll) return FIRST_FORMULA;
  const { count, sides, plus } = asDice(roll.amount);
  return { count, sides, plus, heals: roll.kind === 'heal' || undefined };
}
