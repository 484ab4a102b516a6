import { type ReactNode, useRef, useState } from 'react';
import { spellSource } from '../../engine/index.ts';
import { createWording } from '../../text/index.ts';
import { useLang } from '../shell/settings.ts';
import { openCampaign, useStore } from '../shell/store.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { toast } from '../ui/Toast.tsx';
import { CampaignCard } from './CampaignCard.tsx';
import { type ImportOutcome, importFile } from './files.ts';
import { ImportSheet } from './ImportSheet.tsx';
import { CreateSheet } from './sheets.tsx';
import { useTask } from './task.tsx';
import './campaigns.css';

/** It also shows while no campaign is open, so it never uses the game. */
export default function CampaignsScreen(): ReactNode {
  const t = useWords().campaigns;
  const w = createWording(useLang(), spellSource([]));
  const { store, campaigns, persistent } = useStore();
  const { busy, failure, run } = useTask();
  const picker = useRef<HTMLInputElement>(null);
  const [creating, setCreating] = useState(false);
  const [shown, setShown] = useState<{ source: string; outcome: ImportOutcome }>();

  const open = (id: string, name: string): void => {
    setShown(undefined);
    openCampaign(id);
    toast(t.opened(name));
  };
  const take = async (file: File): Promise<void> => {
    const outcome = await importFile(store, file);
    const added = outcome.kind === 'added' && outcome.journal;
    if (added && !added.cutShort && !added.newer && added.strays.size === 0) open(added.header.id, added.name);
    else setShown({ source: file.name, outcome });
  };

  return (
    <>
      <div className="pair campaign-tools">
        <Button variant="primary" icon="plus" onClick={() => setCreating(true)}>
          {t.create}
        </Button>
        <Button icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
          {t.import}
        </Button>
      </div>
      {/* No `accept`: a phone greys out the files whose extension it does not know. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void run(() => take(file));
          target.value = '';
        }}
      />
      {failure}
      {campaigns.length === 0 && <p className="empty">{t.none}</p>}
      <div className="campaign-grid">
        {campaigns.map((campaign) => (
          <CampaignCard
            key={campaign.id}
            campaign={campaign}
            w={w}
            onOpen={() => open(campaign.id, campaign.name)}
            onSalvage={(outcome) => setShown({ source: campaign.name, outcome })}
          />
        ))}
      </div>
      <p className="hint">
        {t.kept} {campaigns.length > 0 && !persistent && t.notPersistent}
      </p>
      {creating && <CreateSheet w={w} onClose={() => setCreating(false)} />}
      {shown && <ImportSheet {...shown} onOpen={open} onClose={() => setShown(undefined)} />}
    </>
  );
}
