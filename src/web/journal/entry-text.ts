import { useMemo } from 'react';
import { describeEntry, type StepText } from '../../campaign/describe.ts';
import type { HistoryEntry } from '../../campaign/journal.ts';
import { useGame } from '../game/game.ts';

export function useEntryText(entry: HistoryEntry): StepText[] {
  const { spells, w } = useGame();
  return useMemo(() => describeEntry(entry, w.lang, spells), [entry, w.lang, spells]);
}

/** A step that is merely done has no outcome to tell: its headline is its line. */
export function outcomeOf({ line, result }: StepText): string | undefined {
  return result && result.headline !== line ? result.outcome : undefined;
}
