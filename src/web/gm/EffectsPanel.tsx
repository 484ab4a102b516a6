import type { ReactNode } from 'react';
import { Bonuses } from './effects/Bonuses.tsx';
import { EffectList } from './effects/EffectList.tsx';
import { NewEffectButtons } from './effects/NewEffectButtons.tsx';
import './gm.css';

/** One creature's effects. `mine` is false on the GM's screen. */
export default function EffectsPanel({ who, mine = true }: { who: string; mine?: boolean }): ReactNode {
  return (
    <>
      <EffectList key={who} on={{ who }} />
      <Bonuses who={who} />
      <NewEffectButtons who={who} mine={mine} />
    </>
  );
}
