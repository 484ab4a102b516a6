import { useMemo } from 'react';
import { spellsAtTable } from '../../../rules/spell/look-up.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import { EMPTY_STATE } from '../../../rules/state/state.ts';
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
