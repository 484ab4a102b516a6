import type { ReactNode } from 'react';
import { roundsOf, type Waking } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Icon } from '../../ui/Icon.tsx';

export function MorningOutlook({ title, wakings }: { title: string; wakings: readonly Waking[] }): ReactNode {
  const t = useWords().clock;
  const { w } = useGame();
  if (wakings.length === 0) return null;
  const verdictOf = ({ unrested, sleepDebt, stillSpent }: Waking): string => {
    if (unrested.length > 0) return t.unrested(w.list(unrested.map((id) => w.name.class(id).toLowerCase())));
    if (stillSpent.length > 0) return t.recoversInPart;
    return sleepDebt > 0 ? t.debt(w.number(sleepDebt)) : t.recovers;
  };
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      <ul className="stack tight" aria-label={title}>
        {wakings.map((waking) => (
          <li key={waking.who} className={`row nowrap ${waking.recovers ? 'good' : 'bad'} toned`}>
            <Icon name={waking.recovers ? 'check' : 'warning'} />
            <span className="grow">
              {w.labelled(w.name.creature(waking.who), verdictOf(waking))}
              <span className="hint">
                {waking.hours > 0 ? t.slept(w.duration(roundsOf({ hours: waking.hours }))) : t.noSleep}
              </span>
              {waking.stillSpent.map((slots) => (
                <span key={slots.as} className="hint">
                  {w.happening(slots)}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
