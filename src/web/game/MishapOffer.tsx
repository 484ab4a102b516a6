import { type ReactNode, useState } from 'react';
import { MISHAPS, type MishapId } from '../../engine/index.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/fields.tsx';
import { Notice } from '../ui/layout.tsx';
import { useGame } from './game.ts';
import { usePlay } from './play.ts';

/** The GM applies the mishap that was drawn, another, or none. */
export function MishapOffer({ who, drawn }: { readonly who: string; readonly drawn: MishapId }): ReactNode {
  const t = useWords().game;
  const { w } = useGame();
  const play = usePlay();
  const [choice, setChoice] = useState(drawn);
  return (
    <Notice tone="bad">
      <Select
        label={t.mishapOffer(w.name.creature(who))}
        hint={w.help.mishap(choice)}
        options={MISHAPS.map((id) => ({ value: id, label: w.name.mishap(id) }))}
        value={choice}
        onChange={setChoice}
      />
      <div className="pair">
        <Button onClick={() => play({ do: 'mishap', who, choice })}>{t.apply}</Button>
        <Button onClick={() => play({ do: 'mishap', who, choice: 'none' })}>{t.noMishap}</Button>
      </div>
    </Notice>
  );
}
