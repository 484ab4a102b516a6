import { memo, type ReactNode } from 'react';
import type { Caster, SlotUse } from '../../../engine/index.ts';
import { isAtWill } from '../../../engine/index.ts';
import { commas, lower } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Panel } from '../../ui/layout.tsx';
import { useSlotLabel } from './SlotPicker.tsx';
import type { SlotGroup } from './slots.ts';

/** A filled slot. `index` is its place among the plan's additions, or else among the class's uses. */
export interface Filled {
  readonly use: SlotUse;
  readonly index: number;
  /** A `kept` spell can still be given up; a `ready` one no longer. */
  readonly state: 'added' | 'kept' | 'ready' | 'spent' | 'givenUp';
}

export interface SlotActions {
  fill(group: SlotGroup): void;
  /** Takes an addition back, gives a kept spell up, or keeps it after all. */
  toggle(filled: Filled): void;
  repeat(filled: Filled): void;
}

interface LevelSlotsProps {
  readonly caster: Caster;
  readonly level: number;
  readonly filled: readonly Filled[];
  readonly groups: readonly SlotGroup[];
  /** A ref, so that a level which has not changed is not drawn again. */
  readonly actions: { readonly current: SlotActions };
}

function Slots({ caster, level, filled, groups, actions }: LevelSlotsProps): ReactNode {
  const t = useWords().prepare;
  const words = useWords().characters;
  const { w } = useGame();
  const label = useSlotLabel(caster);
  const title = words.levelTitle(level);
  const open = groups.filter((group) => group.open > 0);
  const row = (one: Filled): ReactNode => {
    const { use, index, state } = one;
    const name = w.name.spell(use.copy?.spell ?? '');
    const toggles = { added: words.removeThing, kept: t.giveUp, givenUp: t.keep, ready: undefined, spent: undefined };
    const toggle = toggles[state]?.(name);
    const room =
      !isAtWill(caster, level) &&
      use.pool === 'class' &&
      open.some((group) => group.pool === 'class' && group.open >= use.count);
    return (
      <li key={`${state === 'added'} ${index}`} className={`character-entry copy-${state}`}>
        <div className="grow">
          <span className="spell-name">{name}</span>
          <span className="hint">
            {commas(
              ...(use.copy?.metamagic ?? []).map(w.name.feat),
              use.pool === 'special' && lower(label({ ...use, open: 0 })),
              use.count > 1 && t.twoSlots,
              state !== 'kept' && state !== 'ready' && t[state],
            )}
          </span>
        </div>
        {room && state !== 'givenUp' && (
          <IconButton icon="plus" data-repeats label={t.again(name)} onClick={() => actions.current.repeat(one)} />
        )}
        {toggle && (
          <IconButton
            icon={state === 'givenUp' ? 'undo' : 'close'}
            label={toggle}
            onClick={() => actions.current.toggle(one)}
          />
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
              onClick={() => actions.current.fill(group)}
            >
              {label(group)}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}

const contents = ({ filled, groups }: LevelSlotsProps): string => JSON.stringify([filled, groups]);

export const LevelSlots = memo(Slots, (was, now) => was.caster === now.caster && contents(was) === contents(now));
