import type { ReactNode } from 'react';
import type { Wording } from '../../text/index.ts';
import { useGame } from '../game/game.ts';
import { Lines, Rows } from '../ui/layout.tsx';
import { Working } from './Planner.tsx';
import type { WorkerQuery } from './worker-query.ts';

export type OddsText = ReturnType<Wording['odds']>;

export function OddsSections({ text, ids }: { readonly text: OddsText; readonly ids: readonly string[] }): ReactNode {
  return text.sections
    .filter(({ id }) => ids.includes(id))
    .map(({ id, title, rows }) => (
      <section key={id} className={`small odds-${id}`}>
        <h3 className="list-heading">{title}</h3>
        <Rows rows={rows} />
      </section>
    ));
}

/** How many of several casts in a row will succeed, as fatigue builds up. */
export function RepeatedOdds({ query }: { readonly query: WorkerQuery<'odds'> }): ReactNode {
  const { w } = useGame();
  const text = query.step && query.result && w.odds(query.step, query.result);
  return (
    <>
      <Working of={query} />
      {text && <OddsSections text={text} ids={['successes']} />}
      {text && <Lines lines={text.notes} className="hint" />}
    </>
  );
}
