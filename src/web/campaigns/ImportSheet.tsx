import { Fragment, type ReactNode } from 'react';
import type { Journal } from '../../campaign/journal.ts';
import { branchesOf, followBranch } from '../../campaign/load.ts';
import { errorText } from '../game/errors.ts';
import { useLang } from '../shell/settings.ts';
import { useStore } from '../shell/store.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import type { ImportOutcome } from './files.ts';
import { useTask } from './task.tsx';

/** Leaves room for the word that tells a copy apart. */
const LONGEST_STEM = 180;
const MOST_BRANCHES = 20;

interface ImportSheetProps {
  /** The file's name, or the stored campaign's. */
  readonly source: string;
  readonly outcome: ImportOutcome;
  readonly onOpen: (id: string, name: string) => void;
  readonly onClose: () => void;
}

/** A file that was not simply added: why, and what can be done with it. */
export function ImportSheet({ source, outcome, onOpen, onClose }: ImportSheetProps): ReactNode {
  const t = useWords().campaigns;
  const lang = useLang();
  const { store, campaigns } = useStore();
  const { busy, failure, run } = useTask();
  const action = (label: string, primary: boolean, work: () => Promise<void>): ReactNode => (
    <Button variant={primary ? 'primary' : 'plain'} disabled={busy} onClick={() => run(work)}>
      {label}
    </Button>
  );
  const addCopy = async (journal: Journal, naming: (name: string) => string): Promise<void> => {
    const name = naming(journal.name.slice(0, LONGEST_STEM));
    onOpen((await store.addCopy(journal, name)).id, name);
  };
  const branchesToSave = (journal: Journal, branches: readonly string[][]): ReactNode =>
    branches
      .slice(0, MOST_BRANCHES)
      .map((lines) => (
        <Fragment key={lines.at(-1)}>
          {action(t.saveBranch(lines.length), false, () => addCopy(followBranch(journal, lines), t.branch))}
        </Fragment>
      ));

  if (outcome.kind === 'refused') {
    const { error, salvage } = outcome;
    const further = salvage?.pastDamage;
    return (
      <Sheet title={error ? t.refusedFile : t.salvageIt} subtitle={source} onClose={onClose}>
        <Notice tone="bad">
          <p role="alert">{error ? errorText(error, lang) : t.damaged}</p>
        </Notice>
        {salvage && <p>{t.salvage(salvage.journal.length, salvage.lost)}</p>}
        {failure}
        {salvage && action(t.salvageIt, true, () => addCopy(salvage.journal, t.salvaged))}
        {further && <p>{t.pastDamage(further.length - salvage.journal.length)}</p>}
        {further && action(t.savePastDamage, false, () => addCopy(further, t.salvaged))}
        {salvage && branchesToSave(salvage.journal, salvage.branches)}
      </Sheet>
    );
  }

  const { journal } = outcome;
  const { id } = journal.header;
  const warnings = (
    <>
      {journal.cutShort && <Notice tone="warning">{t.cutShort}</Notice>}
      {journal.newer && <Notice tone="warning">{errorText(journal.newer, lang)}</Notice>}
      {journal.strays.size > 0 && <Notice tone="warning">{t.strays(journal.strays.size)}</Notice>}
      {branchesToSave(journal, branchesOf(journal))}
      {failure}
    </>
  );
  if (outcome.kind === 'added') {
    return (
      <Sheet title={journal.name} subtitle={source} onClose={onClose}>
        {warnings}
        {action(t.open, true, async () => onOpen(id, journal.name))}
      </Sheet>
    );
  }

  const { status } = outcome;
  const canJoin = status === 'ahead' || status === 'joinable';
  const ours = campaigns.find((campaign) => campaign.id === id)?.name ?? journal.name;
  const extend = async (): Promise<void> => {
    const joined = await store.add(journal, { extend: true });
    // Another tab has played since the file was read.
    if (joined.status === 'diverged') await addCopy(journal, t.copy);
    else onOpen(id, (await store.campaign(id)).view.get().name);
  };
  return (
    <Sheet title={t.known} subtitle={`${source} · ${ours}`} onClose={onClose}>
      <Notice tone={status === 'diverged' ? 'warning' : 'neutral'}>{t.status[status]}</Notice>
      {warnings}
      {canJoin && action(status === 'ahead' ? t.extend : t.join, true, extend)}
      {action(t.addCopy, status === 'diverged', () => addCopy(journal, t.copy))}
      {!canJoin && action(t.openOurs, status !== 'diverged', async () => onOpen(id, ours))}
    </Sheet>
  );
}
