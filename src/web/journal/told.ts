import { useMemo } from 'react';
import { describeDeed, type StepText } from '../../campaign/describe.ts';
import type { Deed } from '../../campaign/journal.ts';
import { useGame } from '../game/game.ts';

export function useTold(deed: Deed): StepText[] {
  const { spells, w } = useGame();
  return useMemo(() => describeDeed(deed, w.lang, spells), [deed, w.lang, spells]);
}

/** A step that is merely done has no outcome to tell: its headline is its line. */
export function outcomeOf({ line, result }: StepText): string | undefined {
  return result && result.headline !== line ? result.outcome : undefined;
}
