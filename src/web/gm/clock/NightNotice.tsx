import type { ReactNode } from 'react';
import { type Creature, restStateOf } from '../../../engine/index.ts';
import { useWords } from '../../shell/words.ts';
import { Notice } from '../../ui/layout.tsx';
import { EndNightButton, WatchButton } from './NightButtons.tsx';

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
