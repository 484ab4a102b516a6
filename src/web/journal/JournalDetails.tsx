import type { ReactNode } from 'react';
import type { HistoryEntry } from '../../campaign/journal.ts';
import { useGame } from '../game/game.ts';
import { ResultView } from '../ui/ResultView.tsx';
import { useEntryText } from './entry-text.ts';

/** Each step of an entry, with its result and every term. */
export function JournalDetails({ entry }: { readonly entry: HistoryEntry }): ReactNode {
  const { w } = useGame();
  const steps = useEntryText(entry);
  const written = new Date(entry.at).toLocaleString(w.lang, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      {[...steps.entries()].map(([place, { line, result, clock }]) => (
        <div key={place} className="stack">
          <div>
            <p className="entry-line">{line}</p>
            <p className="hint">
              {w.clock(clock)} · {written}
            </p>
          </div>
          {result && <ResultView text={result} />}
        </div>
      ))}
    </>
  );
}
