import type { ReactNode } from 'react';
import type { StepInput } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { navigate } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/layout.tsx';
import type { CasterChoice } from './caster-choice.ts';

interface CastActionProps {
  readonly choice: CasterChoice;
  /** None while it cannot be cast. */
  readonly steps: readonly StepInput[] | undefined;
  /** It would bring nothing about, so the button does not invite a tap. */
  readonly futile: boolean;
  readonly onCast?: () => void;
}

/** Casting with the caster proposed makes that caster the user's own choice. */
export function CastAction({ choice, steps, futile, onCast }: CastActionProps): ReactNode {
  const t = useWords().guides;
  const { w } = useGame();
  const play = usePlay();
  const [watcher] = choice.watchers;
  const cast = async (): Promise<void> => {
    const played = steps?.map((step) => (watcher && step.do === 'cast' ? { ...step, do: 'begin' as const } : step));
    const outcome = played && (await play(played, watcher && { show: 'toast' }))?.result.outcome;
    if (!outcome) return;
    choice.choose(choice.key);
    onCast?.();
    if (watcher && outcome === 'begun') navigate(['table', 'guides', 'counterspell', watcher.id]);
  };
  return (
    <>
      {choice.waits && (
        <Notice tone="warning">
          {watcher ? t.watched(w.list(choice.watchers.map(({ id }) => w.name.creature(id)))) : t.inFight}
        </Notice>
      )}
      <Button variant={futile ? 'plain' : 'primary'} icon="spark" disabled={!steps} onClick={cast}>
        {t.cast(w.name.spell(choice.spell.id))}
      </Button>
    </>
  );
}
