import { type ReactNode, useState } from 'react';
import { RULE_SETS, type RuleSet } from '../../engine/index.ts';
import { InstallFirst } from '../backup/StoreAdvice.tsx';
import { Button } from '../ui/Button.tsx';
import { ChipGroup } from '../ui/chips.tsx';
import { Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Boundary } from './Boundary.tsx';
import { Cover } from './Cover.tsx';
import { navigate } from './history.ts';
import { LanguageChoice } from './LanguageChoice.tsx';
import { CampaignsScreen, Credits, ErrorText } from './screens.ts';
import { openStore } from './store.ts';
import { useWords } from './words.ts';

export function Welcome({ hasStore }: { readonly hasStore: boolean }): ReactNode {
  const t = useWords().shell;
  const [rules, setRules] = useState<RuleSet>('standard');
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const [open, setOpen] = useState<'campaigns' | 'credits'>();

  const start = async (sample: boolean): Promise<void> => {
    setBusy(true);
    try {
      const { startCampaign } = await import('./new-campaign.ts');
      await startCampaign(await openStore(), { name: sample ? t.sampleName : t.ownName, rules, sample });
      if (!sample) navigate(['character', 'new']);
    } catch (thrown) {
      setError(thrown);
      setBusy(false);
    }
  };

  return (
    <Cover>
      <InstallFirst />
      <ChipGroup label={t.rules} className="stack">
        {RULE_SETS.map((id) => (
          <label key={id} className={rules === id ? 'rule-card chosen' : 'rule-card'}>
            <input type="radio" name="rules" checked={rules === id} onChange={() => setRules(id)} />
            <span className="grow">
              <span className="spell-name">{t.ruleSets.names[id]}</span>
              <span className="hint">{t.ruleSets.help[id]}</span>
            </span>
          </label>
        ))}
      </ChipGroup>
      {error !== undefined && (
        <Notice tone="bad">
          <ErrorText error={error} />
        </Notice>
      )}
      <Button variant="primary" icon="spark" disabled={busy} onClick={() => start(true)}>
        {t.trySample}
      </Button>
      <Button disabled={busy} onClick={() => start(false)}>
        {t.ownCharacter}
      </Button>
      <Button variant="quiet" icon="folder" onClick={() => setOpen('campaigns')}>
        {t.openCampaign}
      </Button>
      <LanguageChoice hideLabel />
      <p className="empty small">
        {t.private} {t.credit}
      </p>
      <Button variant="quiet" onClick={() => setOpen('credits')}>
        {t.credits}
      </Button>
      {open && (
        <Sheet title={open === 'credits' ? t.credits : t.openCampaign} onClose={() => setOpen(undefined)}>
          <Boundary>{open === 'credits' ? <Credits /> : hasStore && <CampaignsScreen />}</Boundary>
        </Sheet>
      )}
    </Cover>
  );
}
