import { type ReactNode, useState } from 'react';
import { Backup } from '../backup/Backup.tsx';
import { useGame } from '../game/game.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { hrefOf } from '../shell/history.ts';
import { LanguageChoice } from '../shell/LanguageChoice.tsx';
import { later } from '../shell/later.tsx';
import { changeSettings, useSetting } from '../shell/settings.ts';
import { useSignal } from '../shell/signal.ts';
import { applyUpdate, installPrompt, offline, storeApp, update } from '../shell/updates.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/chips.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Notice, Panel } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';

const Credits = later(() => import('./Credits.tsx'));

function MenuLink({ to, icon, hint }: { to: 'spells' | 'campaigns'; icon: IconName; hint?: string }): ReactNode {
  return (
    <a className="menu-row" href={hrefOf(to)}>
      <Icon name={icon} />
      <span className="grow">
        {useWords().shell.tabs[to]}
        {hint && <span className="hint">{hint}</span>}
      </span>
      <Icon name="right" />
    </a>
  );
}

function Settings(): ReactNode {
  const t = useWords().more;
  return (
    <Panel title={t.settings}>
      <Choice
        label={t.dice}
        hint={t.diceHint}
        options={(['app', 'real'] as const).map((value) => ({ value, label: t.rollers[value] }))}
        value={useSetting('dice')}
        onChange={(dice) => changeSettings({ dice })}
      />
      <LanguageChoice />
      <Choice
        label={t.theme}
        options={(['system', 'light', 'dark'] as const).map((value) => ({ value, label: t.themes[value] }))}
        value={useSetting('theme')}
        onChange={(theme) => changeSettings({ theme })}
      />
    </Panel>
  );
}

function Device(): ReactNode {
  const t = useWords().more;
  const install = useSignal(installPrompt);
  const stored = useSignal(offline);
  const newer = useSignal(update);
  return (
    <Panel title={t.device}>
      <p role="status">{t.offline[stored]}</p>
      {stored === 'failed' && <Button onClick={storeApp}>{t.retry}</Button>}
      {install && (
        <Button icon="download" onClick={() => install.prompt().finally(() => installPrompt.set(undefined))}>
          {t.install}
        </Button>
      )}
      {newer && (
        <Notice>
          <p>{t.newer[newer]}</p>
          <Button onClick={applyUpdate}>{t.update}</Button>
        </Notice>
      )}
      <Backup />
      <p className="hint">{t.keys}</p>
    </Panel>
  );
}

export default function MoreScreen(): ReactNode {
  const t = useWords().shell;
  const { view } = useGame();
  const [credits, setCredits] = useState(false);
  return (
    <div className="columns">
      <div className="panel divided menu phone-only">
        <MenuLink to="spells" icon="book" />
        <MenuLink to="campaigns" icon="folder" hint={view.name} />
      </div>
      <Settings />
      <div className="stack">
        <Device />
        <Panel title="Sortilège">
          <p>{t.credit}</p>
          <Button onClick={() => setCredits(true)}>{t.credits}</Button>
        </Panel>
      </div>
      {credits && (
        <Sheet title={t.credits} size="tall" onClose={() => setCredits(false)}>
          <Boundary>
            <Credits />
          </Boundary>
        </Sheet>
      )}
    </div>
  );
}
