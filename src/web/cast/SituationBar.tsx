import { type ReactNode, useState } from 'react';
import { type Creature, creatureOf } from '../../engine/index.ts';
import { isEqual } from '../drafts/merge.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useWords } from '../shell/words.ts';
import { Chip } from '../ui/chips.tsx';
import { Icon } from '../ui/Icon.tsx';
import { SituationSheet } from './sheets.ts';

/** What stays on until it is cleared. `children` are more chips for the same line. */
export function SituationBar({ creature, children }: { readonly creature: Creature; children?: ReactNode }): ReactNode {
  const t = useWords().cast;
  const { w } = useGame();
  const play = usePlay();
  const [open, setOpen] = useState(false);
  const { threatened, distractions, conditions, missing } = creature.situation;
  const who = creature.id;
  const clear = (field: 'distractions' | 'conditions' | 'missing', gone: unknown): unknown =>
    play(
      (state) => {
        const kept = creatureOf(state, who).situation[field].filter((one) => !isEqual(one, gone));
        return { do: 'set', who, [field]: kept };
      },
      { show: 'none' },
    );
  const standing = [
    ...distractions.map((one) => [w.distraction(one), 'distractions', one] as const),
    ...conditions.map((one) => [w.name.condition(one), 'conditions', one] as const),
    ...missing.map((one) => [t.lacks(w.name.component(one).toLowerCase()), 'missing', one] as const),
  ];
  return (
    <>
      <div className="situation-bar">
        <Chip selected={threatened} onChange={(on) => play({ do: 'set', who, threatened: on }, { show: 'none' })}>
          {t.threatened}
        </Chip>
        <button type="button" className="chip" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {t.situation}
        </button>
        {children}
      </div>
      {standing.length > 0 && (
        <div className="row">
          {standing.map(([name, field, one]) => (
            <button
              key={name}
              type="button"
              className="chip standing warning"
              aria-label={t.clear(name)}
              onClick={() => clear(field, one)}
            >
              {name}
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
      {open && <SituationSheet who={who} onClose={() => setOpen(false)} />}
    </>
  );
}
