import { type ReactNode, useMemo, useState } from 'react';
import { catalogue } from '../../../catalogue/index.ts';
import { RULE_SETS, type RuleSet } from '../../../engine/index.ts';
import { createWording } from '../../../text/index.ts';
import { InstallFirst } from '../../backup/StoreAdvice.tsx';
import { errorText } from '../../game/errors.ts';
import { Cover } from '../../shell/Cover.tsx';
import { navigate, useRoute } from '../../shell/history.ts';
import { LanguageChoice } from '../../shell/LanguageChoice.tsx';
import { useLang } from '../../shell/settings.ts';
import { useStore } from '../../shell/store.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/chips.tsx';
import { Panel } from '../../ui/layout.tsx';
import { optionsOf } from '../options.ts';
import { Problem } from '../parts.tsx';
import { classLine } from '../sheets.ts';
import { openAlone, planAlone } from './new-campaign.ts';
import { readLink } from './reading.ts';

/** Where a shared link leads on a device that has no campaign. */
export default function LinkWelcome(): ReactNode {
  const t = useWords().transfer;
  const lang = useLang();
  const { store } = useStore();
  const [, , data = ''] = useRoute();
  const [chosen, setChosen] = useState<RuleSet>('standard');
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { found, problems } = useMemo(() => readLink(data, lang, catalogue), [data, lang]);
  const w = createWording(lang, catalogue);
  const character = found[0]?.character;
  const rules = character?.rules ?? chosen;
  const ruleSets = optionsOf(RULE_SETS, w.name.ruleSet);
  const plan = character && planAlone({ spells: catalogue, w }, { ...character, rules });

  const open = async (): Promise<void> => {
    setBusy(true);
    try {
      if (plan) await openAlone(store, plan, catalogue);
    } catch (error) {
      setFailure(errorText(error, lang, catalogue));
      setBusy(false);
    }
  };

  return (
    <Cover>
      <InstallFirst link />
      <h2>{t.receiveTitle}</h2>
      {character && (
        <Panel title={character.creature.name ?? character.creature.id}>
          <p>{character.creature.classes?.map((entry) => classLine(entry, w)).join(' / ')}</p>
          {character.rules ? (
            <p className="muted">{w.name.ruleSet(rules)}</p>
          ) : (
            <Choice label={t.whichRules} options={ruleSets} value={rules} onChange={setChosen} />
          )}
          <p className="hint">{w.help.ruleSet(rules)}</p>
        </Panel>
      )}
      <Problem text={problems[0] ?? plan?.problem ?? failure} />
      {plan && !plan.problem && (
        <Button variant="primary" icon="person" disabled={busy} onClick={open}>
          {t.play(plan.w.name.creature(plan.id))}
        </Button>
      )}
      <Button variant="quiet" onClick={() => navigate([])}>
        {t.startWithout}
      </Button>
      <LanguageChoice hideLabel />
    </Cover>
  );
}
