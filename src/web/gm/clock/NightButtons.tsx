import type { ReactNode } from 'react';
import type { Creature } from '../../../engine/index.ts';
import { isOnWatch, restOf } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { endOfNight } from './night-steps.ts';

const NEXT = { awake: 'sleep', resting: 'interrupt', interrupted: 'resume' } as const;

export function postureOf(creature: Creature): 'watch' | 'fight' | ReturnType<typeof restOf> {
  if (isOnWatch(creature)) return 'watch';
  return creature.sleep.night?.up === 'fight' ? 'fight' : restOf(creature);
}

/** Puts a creature on watch, or to bed. One that a fight has woken lies down when it ends. */
export function WatchButton({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().night;
  const { w } = useGame();
  const play = usePlay();
  if (postureOf(creature) === 'fight') return null;
  const kind = NEXT[restOf(creature)];
  return (
    <Button
      aria-label={w.labelled(w.name.creature(creature.id), t.actions[kind])}
      onClick={() => play({ do: kind, who: [creature.id] })}
    >
      {t.actions[kind]}
    </Button>
  );
}

export function EndNightButton({ primary }: { readonly primary?: boolean }): ReactNode {
  const t = useWords().night;
  const { state } = useGame();
  const play = usePlay();
  const { steps, cancels } = endOfNight(state);
  return (
    <Button variant={primary && !cancels ? 'primary' : 'plain'} onClick={() => play(steps)}>
      {cancels ? t.cancel : t.end}
    </Button>
  );
}
