import { type ComponentType, memo, type ReactNode, useEffect, useRef } from 'react';
import CastScreen from '../cast/CastScreen.tsx';
import { GameProvider } from '../game/GameProvider.tsx';
import { PlayHost } from '../game/PlayHost.tsx';
import type { OpenCampaign } from '../storage/open-campaign.ts';
import { Button } from '../ui/Button.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Boundary } from './Boundary.tsx';
import { hrefOf, useRoute } from './history.ts';
import { loadTheRest, useAfterPaint } from './later.tsx';
import {
  BackupReminder,
  CampaignsScreen,
  CharacterScreen,
  GmScreen,
  JournalScreen,
  MoreScreen,
  SpellsScreen,
} from './screens.ts';
import { TopBar } from './TopBar.tsx';
import { type AppWords, useWords } from './words.ts';

interface Tab {
  readonly id: keyof AppWords['shell']['tabs'];
  readonly icon: IconName;
  readonly Screen: ComponentType;
  /** A phone reaches it from "More". */
  readonly desktopOnly?: boolean;
}

const CAST: Tab = { id: 'cast', icon: 'spark', Screen: CastScreen };
const TABS: readonly Tab[] = [
  CAST,
  { id: 'character', icon: 'person', Screen: CharacterScreen },
  { id: 'table', icon: 'screen', Screen: GmScreen },
  { id: 'journal', icon: 'quill', Screen: JournalScreen },
  { id: 'spells', icon: 'book', Screen: SpellsScreen, desktopOnly: true },
  { id: 'campaigns', icon: 'folder', Screen: CampaignsScreen, desktopOnly: true },
  { id: 'more', icon: 'menu', Screen: MoreScreen },
];

/** Kept from rendering again each time that the store hears of a step. */
const Frame = memo(function Frame(): ReactNode {
  const t = useWords().shell;
  const [first] = useRoute();
  const { id, Screen } = TABS.find((tab) => tab.id === first) ?? CAST;
  const title = t.tabs[id];
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = `${title} · Sortilège`;
    scrollTo(0, 0);
  }, [title]);

  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.key !== '/' || (event.target as Element).closest('input, textarea, select, dialog')) return;
      event.preventDefault();
      main.current?.querySelector<HTMLElement>('[type="search"]')?.focus();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);

  return (
    <div className="shell">
      <nav className="tabs" aria-label={t.navigation}>
        <Button className="skip" onClick={() => main.current?.focus()}>
          {t.skip}
        </Button>
        <p className="brand">
          <img src="icon.svg" alt="" width={40} height={40} />
          Sortilège
        </p>
        {TABS.map((tab) => (
          <a
            key={tab.id}
            href={hrefOf(tab.id)}
            className={tab.desktopOnly ? 'desktop-only' : undefined}
            aria-current={tab.id === id ? 'page' : undefined}
            onClick={() => scrollTo(0, 0)}
          >
            <Icon name={tab.icon} />
            {t.tabs[tab.id]}
          </a>
        ))}
      </nav>
      <TopBar />
      <main ref={main} className="screen stack" tabIndex={-1}>
        <h1 className="visually-hidden">{title}</h1>
        <Boundary key={id}>
          {id !== 'more' && <BackupReminder />}
          <Screen />
        </Boundary>
      </main>
    </div>
  );
});

export default function Shell({ campaign }: { readonly campaign: OpenCampaign }): ReactNode {
  useAfterPaint(loadTheRest);
  return (
    <GameProvider campaign={campaign}>
      <PlayHost>
        <Frame />
      </PlayHost>
    </GameProvider>
  );
}
