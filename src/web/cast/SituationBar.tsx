import { type ReactNode, useState } from 'react';
import type { Creature, Situation } from '../../rules/state/state.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useMessages } from '../shell/messages.ts';
import { Chip } from '../ui/chips.tsx';
import { Icon } from '../ui/Icon.tsx';
import { castMessages } from './messages.ts';
import { SituationSheet } from './sheets.ts';

/** What stays on until it is cleared. `children` are more chips for the same line. */
export function SituationBar({ creature, children }: { readonly creature: Creature; children?: ReactNode }): ReactNode {
  const t = useMessages(castMessages);
  const { w } = useGame();
  const play = usePlay();
  const [open, setOpen] = useState(false);
  const { threatened, distractions, conditions, missing } = creature.situation;
  const set = (changes: Partial<Situation>): unknown =>
    play({ do: 'set', who: creature.id, ...changes }, { show: 'none' });
  const standing = [
    ...distractions.map((one, at) => [w.distraction(one), { distractions: distractions.toSpliced(at, 1) }] as const),
    ...conditions.map((one, at) => [w.name.condition(one), { conditions: conditions.toSpliced(at, 1) }] as const),
    ...missing.map(
      (one, at) => [t.lacks(w.name.component(one).toLowerCase()), { missing: missing.toSpliced(at, 1) }] as const,
    ),
  ];
  return (
    <>
      <div className="situation-bar">
        <Chip selected={threatened} onChange={(on) => set({ threatened: on })}>
          {t.threatened}
        </Chip>
        <button type="button" className="chip" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {t.situation}
        </button>
        {children}
      </div>
      {standing.length > 0 && (
        <div className="row">
          {standing.map(([name, without]) => (
            <button
              key={name}
              type="button"
              className="chip standing warning"
              aria-label={t.clear(name)}
              onClick={() => set(without)}
            >
              {name}
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
      {open && <SituationSheet who={creature.id} onClose={() => setOpen(false)} />}
    </>
  );
}
