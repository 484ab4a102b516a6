import type { ReactNode } from 'react';
import { counts, creatureOf, currentModifiers, type Term } from '../../../engine/index.ts';
import type { TermsText } from '../../../text/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Disclosure, Rows } from '../../ui/layout.tsx';
import { TermsView } from '../../ui/ResultView.tsx';

function Exceptions({ title, texts }: { readonly title: string; readonly texts: readonly TermsText[] }): ReactNode {
  const { w } = useGame();
  // One spell often gives the same bonus to many statistics: say it once.
  const labels = new Map<string, string[]>();
  for (const { label, apart } of texts)
    for (const line of apart) labels.set(line, [...(labels.get(line) ?? []), label]);
  if (labels.size === 0) return null;
  return (
    <div>
      <p className="gm-label">{title}</p>
      <ul className="small" aria-label={title}>
        {[...labels].map(([line, statistics]) => (
          <li key={line}>
            <b>{w.labelled([...new Set(statistics)].join(', '), '')}</b>
            {line}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What effects, conditions and negative levels give after stacking, then what is beaten, then what holds only in some cases. */
export function Bonuses({ who }: { readonly who: string }): ReactNode {
  const t = useWords().effects;
  const { state, w } = useGame();
  const statistics = [...currentModifiers(creatureOf(state, who))];
  const textsOf = (passes: (term: Term) => unknown): TermsText[] =>
    statistics.flatMap(([statistic, terms]) =>
      terms.some(passes) ? w.terms(w.name.statistic(statistic), terms.filter(passes)) : [],
    );
  const applying = textsOf(counts);
  return (
    <>
      {applying.length > 0 && (
        <div>
          <p className="gm-label">{t.bonuses}</p>
          <Rows look="tiles" rows={applying.map(({ label, total }) => ({ label, value: total }))} />
        </div>
      )}
      <Exceptions title={t.beaten} texts={textsOf(({ beatenBy }) => beatenBy)} />
      <Exceptions title={t.conditional} texts={textsOf(({ beatenBy, when }) => when && !beatenBy)} />
      {applying.length > 0 && (
        <Disclosure title={t.terms}>
          <TermsView terms={applying} />
        </Disclosure>
      )}
    </>
  );
}
