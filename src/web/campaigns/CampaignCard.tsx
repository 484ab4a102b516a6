import { type ReactNode, useState } from 'react';
import type { Wording } from '../../text/index.ts';
import { useStore } from '../shell/store.ts';
import { useWords } from '../shell/words.ts';
import type { Summary } from '../storage/database.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Panel } from '../ui/layout.tsx';
import { exportFile } from './export.ts';
import { type ImportOutcome, salvageStored } from './files.ts';
import { DeleteSheet, RenameSheet } from './sheets.tsx';
import { useTask } from './task.tsx';

const MOST_NAMED = 8;

export function CampaignCard({
  campaign,
  w,
  onOpen,
  onSalvage,
}: {
  campaign: Summary;
  w: Wording;
  onOpen: () => void;
  onSalvage: (outcome: ImportOutcome) => void;
}): ReactNode {
  const t = useWords().campaigns;
  const { store, openId, damaged } = useStore();
  const { failure, run } = useTask();
  const [asking, setAsking] = useState<'rename' | 'delete'>();
  const close = (): void => setAsking(undefined);
  const { id, name, rules, creatures, clock, changedAt, playedAt = changedAt } = campaign;
  const isOpen = id === openId;
  const date = new Date(playedAt).toLocaleDateString(w.lang, { dateStyle: 'medium' });
  return (
    <Panel title={name} actions={isOpen && <span className="badge good">{t.isOpen}</span>}>
      <div>
        <p>
          {creatures.slice(0, MOST_NAMED).join(', ')}
          {creatures.length > MOST_NAMED && '…'}
        </p>
        <p className="hint">{[w.name.ruleSet(rules), w.clock(clock), t.changed(date)].join(' · ')}</p>
      </div>
      <div className="row">
        {!isOpen && (
          <Button variant="primary" className="grow" onClick={onOpen}>
            {t.open}
          </Button>
        )}
        <Button
          icon="download"
          className={isOpen ? 'grow' : ''}
          onClick={() => run(() => exportFile(store, campaign, isOpen))}
        >
          {t.export}
        </Button>
        <span>
          <IconButton icon="edit" label={w.labelled(t.rename, name)} onClick={() => setAsking('rename')} />
          <IconButton icon="trash" label={w.labelled(t.delete, name)} onClick={() => setAsking('delete')} />
        </span>
      </div>
      {failure}
      {damaged.includes(id) && (
        <Button onClick={() => run(() => salvageStored(store, campaign, isOpen).then(onSalvage))}>{t.salvageIt}</Button>
      )}
      {asking === 'rename' && <RenameSheet campaign={campaign} onClose={close} />}
      {asking === 'delete' && <DeleteSheet campaign={campaign} onClose={close} />}
    </Panel>
  );
}
