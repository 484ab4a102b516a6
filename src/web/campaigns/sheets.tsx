import { type ReactNode, useState } from 'react';
import type { RuleSet } from '../../engine/index.ts';
import type { Wording } from '../../text/index.ts';
import { RuleSetField } from '../gm/rules/RuleSetField.tsx';
import { useStore } from '../shell/store.ts';
import { useWords } from '../shell/words.ts';
import type { Summary } from '../storage/database.ts';
import { Button } from '../ui/Button.tsx';
import { Switch, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/Toast.tsx';
import { exportFile } from './export.ts';
import { useTask } from './task.tsx';

interface NameSheetProps {
  readonly title: string;
  readonly action: string;
  readonly first?: string;
  readonly save: (name: string) => Promise<void>;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

function NameSheet({ title, action, first = '', save, onClose, children }: NameSheetProps): ReactNode {
  const t = useWords().campaigns;
  const { busy, failure, run } = useTask();
  const [name, setName] = useState(first);
  return (
    <Sheet
      title={title}
      onClose={onClose}
      onSubmit={() => run(() => save(name.trim()).then(onClose))}
      submit={action}
      disabled={busy || !name.trim()}
    >
      <TextField label={t.name} maxLength={200} autoFocus value={name} onChange={setName} />
      {children}
      {failure}
    </Sheet>
  );
}

export function CreateSheet({ w, onClose }: { readonly w: Wording; readonly onClose: () => void }): ReactNode {
  const t = useWords().campaigns;
  const { store } = useStore();
  const [rules, setRules] = useState<RuleSet>('standard');
  const [sample, setSample] = useState(false);
  const save = async (name: string): Promise<void> => {
    // It needs the catalogue, which this screen does not.
    const { startCampaign } = await import('../shell/new-campaign.ts');
    await startCampaign(store, { name, rules, sample });
    toast(t.opened(name));
  };
  return (
    <NameSheet title={t.create} action={t.start} save={save} onClose={onClose}>
      <RuleSetField label={t.rules} w={w} value={rules} onChange={setRules} />
      <Switch label={t.sample} value={sample} onChange={setSample} />
    </NameSheet>
  );
}

interface CampaignSheetProps {
  readonly campaign: Summary;
  readonly onClose: () => void;
}

export function RenameSheet({ campaign, onClose }: CampaignSheetProps): ReactNode {
  const t = useWords().campaigns;
  const { store } = useStore();
  const save = (name: string): Promise<void> => store.rename(campaign.id, name);
  return <NameSheet title={t.rename} action={t.rename} first={campaign.name} save={save} onClose={onClose} />;
}

/** The one thing that undo cannot take back, so the one that asks twice. */
export function DeleteSheet({ campaign, onClose }: CampaignSheetProps): ReactNode {
  const t = useWords().campaigns;
  const { store, openId } = useStore();
  const { busy, failure, run } = useTask();
  const [understood, setUnderstood] = useState(false);
  const remove = async (): Promise<void> => {
    await store.delete(campaign.id);
    onClose();
    toast(t.deleted(campaign.name));
  };
  return (
    <Sheet
      title={t.deleteTitle(campaign.name)}
      onClose={onClose}
      footer={
        <>
          <Button data-autofocus onClick={onClose}>
            {t.cancel}
          </Button>
          <Button variant="danger" disabled={busy || !understood} onClick={() => run(remove)}>
            {t.deleteForGood}
          </Button>
        </>
      }
    >
      <Notice tone="bad">{t.forGood}</Notice>
      <Button icon="download" onClick={() => run(() => exportFile(store, campaign, campaign.id === openId))}>
        {t.exportFirst}
      </Button>
      <Switch label={t.understood} value={understood} onChange={setUnderstood} />
      {failure}
    </Sheet>
  );
}
