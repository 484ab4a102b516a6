import { type ReactNode, useEffect } from 'react';
import { type Creature, preparingClasses } from '../../engine/index.ts';
import { useCaster, useGame } from '../game/game.ts';
import { hrefOf, useRoute } from '../shell/history.ts';
import { useWords } from '../shell/words.ts';
import { BookPage } from './book/BookPage.tsx';
import { CorrectPage } from './correct/CorrectPage.tsx';
import { Editor } from './editor/Editor.tsx';
import { ItemsPage } from './items/ItemsPage.tsx';
import { Overview } from './Overview.tsx';
import { PreparePage } from './prepare/PreparePage.tsx';
import { ImportPage, ReceivePage } from './transfer/ImportPage.tsx';
import './characters.css';
import './lists.css';

const PAGES = { sheet: Overview, spells: BookPage, prepare: PreparePage, items: ItemsPage, correct: CorrectPage };
const TABS = Object.keys(PAGES) as (keyof typeof PAGES)[];

function Pages({ creature, page }: { readonly creature: Creature; readonly page: string | undefined }): ReactNode {
  const t = useWords().characters;
  const preparer = preparingClasses(useGame().state, creature).length > 0;
  const tabs = TABS.filter((tab) => tab !== 'prepare' || preparer);
  const current = tabs.find((tab) => tab === page) ?? 'sheet';
  const Page = PAGES[current];
  return (
    <>
      <nav className="character-pages" aria-label={t.pages}>
        {tabs.map((tab) => (
          <a key={tab} href={hrefOf('character', tab)} aria-current={tab === current ? 'page' : undefined}>
            {t.tabs[tab]}
          </a>
        ))}
      </nav>
      <Page key={creature.id} creature={creature} />
    </>
  );
}

export default function CharacterScreen(): ReactNode {
  const [, page, data = ''] = useRoute();
  const { caster } = useCaster();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page starts at its top
  useEffect(() => void scrollTo(0, 0), [page, caster?.id]);
  if (page === 'receive') return <ReceivePage key={data} data={data} />;
  if (page === 'import') return <ImportPage />;
  if (page === 'new' || !caster) return <Editor />;
  if (page === 'edit') return <Editor key={caster.id} saved={caster.sheet} />;
  return <Pages creature={caster} page={page} />;
}
