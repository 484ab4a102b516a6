import type { ReactNode } from 'react';
import type { Journal } from '../../campaign/journal.ts';
import { errorText } from '../game/errors.ts';
import { useMessages } from '../shell/messages.ts';
import { useLang } from '../shell/settings.ts';
import { useShelf } from '../shell/shelf.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import type { Arrival } from './files.ts';
import { useTask } from './task.tsx';
import { campaignMessages } from './words.ts';

/** Leaves room for the word that tells a copy apart. */
const LONGEST_STEM = 180;

interface ArrivalSheetProps {
  readonly fileName: string;
  readonly arrival: Arrival;
  readonly onOpen: (id: string, name: string) => void;
  readonly onClose: () => void;
}

/** A file that was not simply added: why, and what can be done with it. */
export function ArrivalSheet({ fileName, arrival, onOpen, onClose }: ArrivalSheetProps): ReactNode {
  const t = useMessages(campaignMessages);
  const lang = useLang();
  const { shelf, campaigns } = useShelf();
  const { busy, failure, run } = useTask();
  const action = (label: string, primary: boolean, work: () => Promise<void>): ReactNode => (
    <Button variant={primary ? 'primary' : 'plain'} disabled={busy} onClick={() => run(work)}>
      {label}
    </Button>
  );
  const addCopy = async (journal: Journal, naming: (name: string) => string): Promise<void> => {
    const name = naming(journal.name.slice(0, LONGEST_STEM));
    onOpen((await shelf.addCopy(journal, name)).id, name);
  };

  if (arrival.kind === 'refused') {
    const { error, salvage } = arrival;
    return (
      <Sheet title={t.refusedFile} subtitle={fileName} onClose={onClose}>
        <Notice tone="bad">
          <p role="alert">{errorText(error, lang)}</p>
        </Notice>
        {salvage && <p>{t.salvage(salvage.journal.length, salvage.lost)}</p>}
        {failure}
        {salvage && action(t.salvageIt, true, () => addCopy(salvage.journal, t.salvaged))}
      </Sheet>
    );
  }

  const { journal } = arrival;
  const { id } = journal.header;
  const cutShort = journal.cutShort && <Notice tone="warning">{t.cutShort}</Notice>;
  if (arrival.kind === 'added') {
    return (
      <Sheet title={journal.name} subtitle={fileName} onClose={onClose}>
        {cutShort}
        {action(t.open, true, async () => onOpen(id, journal.name))}
      </Sheet>
    );
  }

  const { kinship } = arrival;
  const ours = campaigns.find((campaign) => campaign.id === id)?.name ?? journal.name;
  const extend = async (): Promise<void> => {
    const { status } = await shelf.add(journal, { extend: true });
    // Another tab has played since the file was read.
    if (status === 'diverged') await addCopy(journal, t.copy);
    else onOpen(id, journal.name);
  };
  return (
    <Sheet title={t.known} subtitle={`${fileName} · ${ours}`} onClose={onClose}>
      <Notice tone={kinship === 'diverged' ? 'warning' : 'neutral'}>{t.kinship[kinship]}</Notice>
      {cutShort}
      {failure}
      {kinship === 'ahead' && action(t.extend, true, extend)}
      {action(t.addCopy, kinship === 'diverged', () => addCopy(journal, t.copy))}
      {kinship !== 'ahead' && action(t.openOurs, kinship !== 'diverged', async () => onOpen(id, ours))}
    </Sheet>
  );
}
