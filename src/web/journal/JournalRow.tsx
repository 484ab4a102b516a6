import type { ReactNode } from 'react';
import type { HistoryEntry } from '../../campaign/journal.ts';
import { present } from '../../text/intl.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { outcomeOf, useEntryText } from './entry-text.ts';

export function JournalRow({
  entry,
  current,
  onOpen,
}: {
  entry: HistoryEntry;
  current: boolean;
  onOpen: () => void;
}): ReactNode {
  const t = useWords().journal;
  const { w } = useGame();
  const steps = useEntryText(entry);
  const last = steps.at(-1);
  if (!last) return null;
  const { line, result, clock } = last;
  const outcome = outcomeOf(last);
  const gist = present([
    result?.total,
    ...(result?.targets ?? []).map(({ label, value }) => w.labelled(label, value)),
    ...(result?.cost ?? []),
    result?.happenings.join(' '),
  ]);
  return (
    <button type="button" className="menu-row entry" aria-current={current} onClick={onOpen}>
      <span className="grow">
        <span className="entry-head">
          <span className="hint">{w.clock(clock)}</span>
          {outcome && <span className={`badge ${result?.tone}`}>{outcome}</span>}
        </span>
        <span className="entry-line">
          {line} {steps.length > 1 && <span className="muted">({t.others(steps.length - 1)})</span>}
        </span>
        {gist.length > 0 && <span className="hint entry-gist">{gist.join(' · ')}</span>}
      </span>
    </button>
  );
}
