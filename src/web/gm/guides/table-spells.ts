import { useMemo } from 'react';
import { EMPTY_STATE, type Spell, spellsAtTable } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';

/** The spells at the table that pass a test, which must be the same function each time. */
export function useTableSpells(passes: (spell: Spell) => unknown): Spell[] {
  const { state, spells: source } = useGame();
  const { spells, notes } = state;
  return useMemo(
    () => spellsAtTable({ ...EMPTY_STATE, spells, notes }, source).filter(passes),
    [spells, notes, source, passes],
  );
}
