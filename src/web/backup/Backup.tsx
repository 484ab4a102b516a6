import { type ReactNode, useEffect, useState } from 'react';
import { exportFile } from '../campaigns/export.ts';
import { useTask } from '../campaigns/task.tsx';
import { postponeBackup, useSetting } from '../shell/settings.ts';
import { useStore } from '../shell/store.ts';
import { useWords } from '../shell/words.ts';
import type { Summary } from '../storage/database.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/layout.tsx';
import { isAtRisk } from './risk.ts';
import { CarryAcross, store, tab } from './StoreAdvice.tsx';
import './backup.css';

function useOpenSummary(): Summary | undefined {
  const { campaigns, openId } = useStore();
  return campaigns.find(({ id }) => id === openId);
}

/** The open campaign as a file, in one tap. */
export function Backup({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useWords().backup;
  const { store } = useStore();
  const campaign = useOpenSummary();
  const { failure, run } = useTask();
  if (!campaign) return null;
  return (
    <>
      {tab && <p>{t.sevenDays}</p>}
      <div className="row">
        <Button icon="download" className="grow" onClick={() => run(() => exportFile(store, campaign, true))}>
          {t.backUp}
        </Button>
        {children}
      </div>
      {failure}
      <CarryAcross />
    </>
  );
}

/** Shows while the browser could erase steps that are in no backup. */
export default function BackupReminder(): ReactNode {
  const t = useWords().backup;
  const { persistent } = useStore();
  const { id = '', length = 0 } = useOpenSummary() ?? {};
  const { saved = 0, quietUntil = 0 } = useSetting('backups')[id] ?? {};
  useEffect(() => {
    if (!quietUntil) return;
    const timer = setTimeout(() => postponeBackup(id, { quietUntil: 0 }), quietUntil - Date.now());
    return () => clearTimeout(timer);
  }, [id, quietUntil]);
  // Someone who is following the steps still needs them once the backup is saved.
  const [reading, setReading] = useState(false);
  if (!reading && (Date.now() < quietUntil || !isAtRisk(store, persistent, length - saved))) return null;
  const putOff = (): void => {
    setReading(false);
    postponeBackup(id);
  };
  return (
    <div className="backup-reminder" onToggle={({ target }) => setReading((target as HTMLDetailsElement).open)}>
      <Notice tone="warning">
        {!tab && <p>{t.notPromised}</p>}
        <Backup>
          <Button variant="quiet" onClick={putOff}>
            {t.later}
          </Button>
        </Backup>
      </Notice>
    </div>
  );
}
