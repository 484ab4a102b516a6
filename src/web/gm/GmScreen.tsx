import { lazy, type ReactNode, useEffect } from 'react';
import { Boundary } from '../shell/Boundary.tsx';
import { hrefOf, useRoute } from '../shell/history.ts';
import { later } from '../shell/later.tsx';
import { useWords } from '../shell/words.ts';
import { Panel } from '../ui/layout.tsx';
import ClockPanel from './ClockPanel.tsx';
import { AllEffects } from './effects/AllEffects.tsx';
import { Scene } from './party/Scene.tsx';
import './gm.css';

const Guides = later(() => import('./guides/Guides.tsx'));
const RulesPanel = later(() => import('./rules/RulesPanel.tsx'));
// The charts are heavy, so they are fetched only when asked for.
const BalancePanel = lazy(() => import('../balance/BalancePanel.tsx'));

const TABS = ['scene', 'time', 'effects', 'guides', 'rules', 'balance'] as const;

export default function GmScreen(): ReactNode {
  const t = useWords().gm;
  const [, asked, guide] = useRoute();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page starts at its top
  useEffect(() => void scrollTo(0, 0), [asked, guide]);
  const tab = TABS.find((id) => id === asked) ?? 'scene';
  return (
    <>
      <nav className="gm-tabs" aria-label={t.sections}>
        {TABS.map((id) => (
          <a key={id} href={hrefOf('table', id)} className={id} aria-current={id === tab ? 'page' : undefined}>
            {t.tabs[id]}
          </a>
        ))}
      </nav>
      <Boundary key={tab}>
        {/* A desktop has room for the scene and the clock side by side. */}
        {(tab === 'scene' || tab === 'time') && (
          <div className={`gm-scene ${tab}`}>
            <div className="stack">
              <Scene />
            </div>
            <Panel title={t.clock}>
              <ClockPanel hideTurn={tab === 'scene'} />
            </Panel>
          </div>
        )}
        {tab === 'effects' && <AllEffects />}
        {tab === 'guides' && <Guides />}
        {tab === 'rules' && <RulesPanel />}
        {tab === 'balance' && <BalancePanel />}
      </Boundary>
    </>
  );
}
