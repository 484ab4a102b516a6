import type { ReactNode } from 'react';
import type { Caster, PreparedCopy, SlotGroup } from '../../../engine/index.ts';
import { commas, lower } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Panel } from '../../ui/layout.tsx';
import { useSlotLabel } from './SlotPicker.tsx';

export type FilledSlot = Omit<PreparedCopy, 'state'> & { readonly state: PreparedCopy['state'] | 'added' | 'givenUp' };

interface LevelSlotsProps {
  readonly caster: Caster;
  readonly level: number;
  readonly filled: readonly FilledSlot[];
  readonly open: readonly SlotGroup[];
  readonly onFill: (group: SlotGroup) => void;
  /** Takes an addition back, gives a kept spell up, or keeps it after all. */
  readonly onToggle: (slot: FilledSlot) => void;
  readonly onRepeat: (slot: FilledSlot) => void;
}

export function LevelSlots({ caster, level, filled, open, onFill, onToggle, onRepeat }: LevelSlotsProps): ReactNode {
  const { prepare: t, characters: words } = useWords();
  const { w } = useGame();
  const label = useSlotLabel(caster);
  const title = words.levelTitle(level);
  const row = (slot: FilledSlot, place: number): ReactNode => {
    const { entry, pool, count, state } = slot;
    const name = w.name.spell(entry.spell);
    const toggles = { added: words.removeThing, kept: t.giveUp, givenUp: t.keep, ready: undefined, spent: undefined };
    const toggle = toggles[state]?.(name);
    const room = !slot.reusable && open.some((group) => group.pool === pool && group.open >= count);
    return (
      <li key={place} className={`character-entry copy-${state}`}>
        <div className="grow">
          <span className="spell-name">{name}</span>
          <span className="hint">
            {commas(
              ...(entry.metamagic ?? []).map(w.name.feat),
              pool === 'special' && lower(label({ ...slot, open: 0 })),
              count > 1 && t.twoSlots,
              state !== 'kept' && state !== 'ready' && t[state],
            )}
          </span>
        </div>
        {room && state !== 'givenUp' && (
          <IconButton icon="plus" data-repeats label={t.again(name)} onClick={() => onRepeat(slot)} />
        )}
        {toggle && (
          <IconButton icon={state === 'givenUp' ? 'undo' : 'close'} label={toggle} onClick={() => onToggle(slot)} />
        )}
      </li>
    );
  };
  return (
    <Panel title={title}>
      {filled.length > 0 && <ul className="divided">{filled.map(row)}</ul>}
      {open.length > 0 && (
        <div className="row">
          {open.map((group) => (
            <Button
              key={group.pool}
              icon="plus"
              className="character-open"
              aria-label={w.labelled(title, label(group))}
              onClick={() => onFill(group)}
            >
              {label(group)}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}
