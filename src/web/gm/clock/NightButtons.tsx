import type { ReactNode } from 'react';
import { type Creature, endOfNight, restStateOf } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';

const NEXT = { awake: 'sleep', resting: 'interrupt', interrupted: 'resume', watch: 'resume' } as const;

/** Puts a creature on watch, or to bed. One that a fight has woken lies down when it ends. */
export function WatchButton({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().night;
  const { w } = useGame();
  const play = usePlay();
  const rest = restStateOf(creature);
  if (rest === 'fight') return null;
  const kind = NEXT[rest];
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
