import { type ReactNode, useMemo, useState } from 'react';
import type { HistoryEntry } from '../../campaign/journal.ts';
import { errorText } from '../game/errors.ts';
import { useGame } from '../game/game.ts';
import { useUndo } from '../game/play.ts';
import { useSignal } from '../shell/signal.ts';
import { widerThan } from '../shell/wide.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/fields.tsx';
import { LongList } from '../ui/LongList.tsx';
import { Panel } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/Toast.tsx';
import { useEntryText } from './entry-text.ts';
import { JournalDetails } from './JournalDetails.tsx';
import { JournalRow } from './JournalRow.tsx';
import { latest } from './latest.ts';
import './journal.css';

const FIRST_PAGE = 100;
/** Each page is so many times the last, so that the start of a long campaign is a few taps away. */
const GROWTH = 4;

const wide = widerThan(1100);

function Undone({ entry }: { readonly entry: HistoryEntry }): ReactNode {
  const t = useWords().journal;
  return (
    <p className="entry-undone muted">
      <span className="badge">{t.undone}</span> <s>{useEntryText(entry).at(-1)?.line}</s>
    </p>
  );
}

export default function JournalScreen(): ReactNode {
  const t = useWords().journal;
  const words = useWords().game;
  const ui = useWords().ui;
  const { campaign, view, state, w } = useGame();
  const { undo, redo, canUndo, canRedo } = useUndo();
  const isWide = useSignal(wide);
  const [count, setCount] = useState(FIRST_PAGE);
  const [loading, setLoading] = useState(false);
  const [who, setWho] = useState<string>();
  const [openId, setOpenId] = useState<string>();
  const found = useMemo(() => latest(view.entries, count + 1, who), [view.entries, count, who]);
  const entries = found.slice(0, count);
  const open = entries.find(({ id }) => id === openId) ?? (isWide ? entries[0] : undefined);
  const title = t.step(w.number(open?.number ?? 0));
  const loadEarlier = async (): Promise<void> => {
    if (loading || view.earlier === 0) return;
    setLoading(true);
    await campaign.loadEarlier().catch((error) => toast(errorText(error, w.lang)));
    setLoading(false);
  };
  const showEarlier = (): void => {
    setCount(count * GROWTH);
    void loadEarlier();
  };

  return (
    <div className="journal">
      <div className="stack">
        <div className="journal-tools">
          <Button icon="undo" disabled={!canUndo} data-repeats onClick={undo}>
            {words.undo}
          </Button>
          <Button icon="redo" disabled={!canRedo} data-repeats onClick={redo}>
            {words.redo}
          </Button>
          <Select
            label={t.about}
            hideLabel
            none={t.everyone}
            options={state.creatures.map(({ id }) => ({ value: id, label: w.name.creature(id) }))}
            value={who}
            onChange={(id) => {
              setWho(id);
              void loadEarlier();
            }}
          />
        </div>
        <div className="panel journal-page">
          {view.toRedo && <Undone entry={view.toRedo} />}
          {entries.length === 0 && !loading && <p className="empty">{t.nothing}</p>}
          <LongList label={t.journal} items={entries} keyOf={({ id }) => id} rowHeight={90}>
            {(entry) => <JournalRow entry={entry} current={entry === open} onOpen={() => setOpenId(entry.id)} />}
          </LongList>
        </div>
        {(found.length > count || view.earlier > 0) && (
          <Button aria-busy={loading} disabled={loading} onClick={showEarlier}>
            {loading ? ui.loading : t.earlier}
          </Button>
        )}
      </div>
      {open && isWide && (
        <Panel title={title}>
          <JournalDetails key={open.id} entry={open} />
        </Panel>
      )}
      {open && !isWide && (
        <Sheet title={title} onClose={() => setOpenId(undefined)}>
          <JournalDetails entry={open} />
        </Sheet>
      )}
    </div>
  );
}
