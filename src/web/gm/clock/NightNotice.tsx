import type { ReactNode } from 'react';
import { type Creature, endOfNight, restStateOf } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Notice } from '../../ui/layout.tsx';
import { PlayButton } from '../PlayButton.tsx';

const NEXT = { awake: 'sleep', resting: 'interrupt', interrupted: 'resume', watch: 'resume' } as const;

/** Puts a creature on watch, or to bed. One that a fight has woken lies down when it ends. */
export function WatchButton({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().night;
  const { w } = useGame();
  const rest = restStateOf(creature);
  if (rest === 'fight') return null;
  const kind = NEXT[rest];
  return (
    <PlayButton
      aria-label={w.labelled(w.name.creature(creature.id), t.actions[kind])}
      step={{ do: kind, who: [creature.id] }}
    >
      {t.actions[kind]}
    </PlayButton>
  );
}

export function EndNightButton({ primary }: { readonly primary?: boolean }): ReactNode {
  const t = useWords().night;
  const { state } = useGame();
  const { steps, cancels } = endOfNight(state);
  return (
    <PlayButton variant={primary && !cancels ? 'primary' : 'plain'} step={steps}>
      {cancels ? t.cancel : t.end}
    </PlayButton>
  );
}

/** Tells a caster that a night is under way, and what casting would do to it. */
export function NightNotice({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().night;
  const rest = restStateOf(creature);
  if (rest === 'awake') return null;
  return (
    <Notice>
      <p>{t.notices[rest]}</p>
      <div className="row">
        <WatchButton creature={creature} />
        <EndNightButton />
      </div>
    </Notice>
  );
}
