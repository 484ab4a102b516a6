import type { ReactNode } from 'react';
import type { StepInput } from '../../../engine/index.ts';
import { HOUR, isOnWatch, restOf, rousedOf } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { isAlive, isEnemy } from '../roster.ts';
import { MorningOutlook } from './MorningOutlook.tsx';
import { allRecover, leastToRecover, morningAfter } from './morning.ts';
import { EndNightButton, postureOf, WatchButton } from './NightButtons.tsx';
import { endOfNight } from './night-steps.ts';

const MOST_MORE_REST = 16 * HOUR;
const WAKE: StepInput = { do: 'wake' };

/** A night that the table plays through, hour by hour. */
export function LiveNight(): ReactNode {
  const t = useWords().clock;
  const { state, table, w } = useGame();
  const play = usePlay();
  const shown = state.creatures.filter((creature) => isAlive(creature) && (!isEnemy(creature) || creature.sleep.night));
  const ids = shown.map(({ id }) => id);
  const sleepers = shown.filter((creature) => restOf(creature) !== 'awake' && !isOnWatch(creature)).map(({ id }) => id);
  const roused = rousedOf(state).length > 0;

  // The watch stays up, so the night ends only if that costs it nothing.
  const sleepOn = (rounds: number): StepInput[] => [
    ...(roused ? [{ do: 'resume' } as const] : []),
    { do: 'wait', rounds },
  ];
  const more =
    !allRecover(morningAfter(table, sleepers, [WAKE])) &&
    leastToRecover(MOST_MORE_REST, (rounds) => morningAfter(table, sleepers, [...sleepOn(rounds), WAKE]));
  const ends = more && allRecover(morningAfter(table, ids, [...sleepOn(more), WAKE]));

  return (
    <div className="stack">
      <h3>{t.nightUnderWay}</h3>
      <ul className="divided">
        {shown.map((creature) => (
          <li key={creature.id} className="row nowrap">
            <span className="grow">
              <b>{w.name.creature(creature.id)}</b>
              <span className="hint">{t.states[postureOf(creature)]}</span>
            </span>
            <WatchButton creature={creature} />
          </li>
        ))}
      </ul>
      <div className="gm-buttons">
        {shown.some((creature) => restOf(creature) === 'resting') && (
          <Button onClick={() => play({ do: 'interrupt' })}>{t.interruptAll}</Button>
        )}
        {roused && <Button onClick={() => play({ do: 'resume' })}>{t.resumeAll}</Button>}
      </div>
      {more ? (
        <Button variant="primary" icon="moon" onClick={() => play([...sleepOn(more), ...(ends ? [WAKE] : [])])}>
          {(ends ? t.sleepOn : t.sleepersOn)(w.duration(more))}
        </Button>
      ) : null}
      <EndNightButton primary={!more} />
      <MorningOutlook title={t.ifWoken} wakings={morningAfter(table, ids, endOfNight(state).steps)} />
    </div>
  );
}
