import type { ComponentType, ReactNode } from 'react';
import { hrefOf, useRoute } from '../../shell/history.ts';
import { type AppWords, useWords } from '../../shell/words.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/layout.tsx';
import { BookGuide } from './BookGuide.tsx';
import { ContestGuide } from './ContestGuide.tsx';
import { CounterspellGuide } from './CounterspellGuide.tsx';
import { DeathGuide } from './DeathGuide.tsx';
import { DispelGuide } from './DispelGuide.tsx';
import './guides.css';

const GUIDES: readonly { id: keyof AppWords['guides']['titles']; icon: IconName; Guide: ComponentType }[] = [
  { id: 'counterspell', icon: 'shield', Guide: CounterspellGuide },
  { id: 'dispel', icon: 'wand', Guide: DispelGuide },
  { id: 'death', icon: 'person', Guide: DeathGuide },
  { id: 'book', icon: 'book', Guide: BookGuide },
  { id: 'contest', icon: 'swords', Guide: ContestGuide },
];

/** A phone shows the list or one guide; a desktop shows both. */
export default function Guides(): ReactNode {
  const t = useWords().guides;
  const asked = useRoute()[2];
  const chosen = GUIDES.find(({ id }) => id === asked);
  const { id: shown, Guide } = chosen ?? (GUIDES[0] as (typeof GUIDES)[number]);
  return (
    <div className={`gm-guides ${chosen ? 'chosen' : ''}`}>
      <nav className="panel divided" aria-label={t.guides}>
        {GUIDES.map(({ id, icon }) => (
          <a key={id} className="menu-row" href={hrefOf('table', 'guides', id)} aria-current={id === shown}>
            <Icon name={icon} />
            <span className="grow">
              <span className="spell-name">{t.titles[id]}</span>
              <span className="hint">{t.helps[id]}</span>
            </span>
          </a>
        ))}
      </nav>
      <Panel
        title={t.titles[shown]}
        actions={
          <a className="button quiet square phone-only gm-back" href={hrefOf('table', 'guides')} aria-label={t.guides}>
            <Icon name="left" />
          </a>
        }
      >
        <Guide />
      </Panel>
    </div>
  );
}
