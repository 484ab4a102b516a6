import type { ReactNode } from 'react';
import { restOf } from '../../../rules/clock/night.ts';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { HOUR } from '../../../rules/time.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { isAlive, isCaster, isEnemy } from '../roster.ts';
import { MorningOutlook } from './MorningOutlook.tsx';
import { leastToRecover, morningAfter } from './morning.ts';
import { clockMessages } from './words.ts';

const MOST_MORE_REST = 16 * HOUR;
const CHOICES = { awake: ['sleep'], resting: ['interrupt', 'wake'], interrupted: ['resume', 'wake'] } as const;

/** A night that the table plays through, hour by hour. */
export function LiveNight(): ReactNode {
  const t = useMessages(clockMessages);
  const { state, table, w } = useGame();
  const play = usePlay();
  const shown = state.creatures.filter((creature) => isAlive(creature) && (!isEnemy(creature) || isCaster(creature)));
  const rests = new Set(state.creatures.map(restOf));
  const sleepOn = (rounds: number): StepInput[] => [
    ...(rests.has('interrupted') ? [{ do: 'resume' } as const] : []),
    { do: 'wait', rounds },
    { do: 'wake' },
  ];
  const wakings = morningAfter(table, [{ do: 'wake' }]);
  const more = wakings.some(({ recovers }) => !recovers) && leastToRecover(table, MOST_MORE_REST, sleepOn);

  return (
    <div className="stack">
      <h3>{t.nightUnderWay}</h3>
      <ul className="divided">
        {shown.map((creature) => {
          const rest = restOf(creature);
          const name = w.name.creature(creature.id);
          return (
            <li key={creature.id} className="row nowrap">
              <span className="grow">
                <b>{name}</b>
                <span className="hint">{t.states[rest]}</span>
              </span>
              {CHOICES[rest].map((kind, place) => (
                <Button
                  // biome-ignore lint/suspicious/noArrayIndexKey: the button keeps the focus as its action changes
                  key={place}
                  variant="quiet"
                  className="small"
                  aria-label={w.labelled(name, t.actions[kind])}
                  onClick={() => play({ do: kind, who: [creature.id] })}
                >
                  {t.actions[kind]}
                </Button>
              ))}
            </li>
          );
        })}
      </ul>
      <div className="gm-buttons">
        {rests.has('resting') && <Button onClick={() => play({ do: 'interrupt' })}>{t.interruptAll}</Button>}
        {rests.has('interrupted') && <Button onClick={() => play({ do: 'resume' })}>{t.resumeAll}</Button>}
      </div>
      {more ? (
        <Button variant="primary" icon="moon" onClick={() => play(sleepOn(more))}>
          {t.sleepOn(w.duration(more))}
        </Button>
      ) : null}
      <Button variant={more ? 'plain' : 'primary'} onClick={() => play({ do: 'wake' })}>
        {t.wakeAll}
      </Button>
      <MorningOutlook title={t.ifWoken} wakings={wakings} />
    </div>
  );
}
