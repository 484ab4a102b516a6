import { type ReactNode, useState } from 'react';
import type { Sheet as CharacterSheet } from '../../rules/schema/sheet.ts';
import type { Wording } from '../../text/index.ts';
import { useCaster, useGame } from '../game/game.ts';
import { gameMessages } from '../game/messages.ts';
import { useUndo } from '../game/play.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Boundary } from './Boundary.tsx';
import { navigate } from './history.ts';
import { useMessages } from './messages.ts';
import { ClockPanel } from './screens.ts';
import { shellMessages } from './words.ts';

function classesOf(sheet: CharacterSheet, w: Wording): string[] {
  return (sheet.classes ?? []).map((entry) => `${w.name.class(entry.class)} ${entry.level}`);
}

function CasterSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useMessages(shellMessages);
  const { state, w } = useGame();
  const { caster, setCaster } = useCaster();
  const create = (): void => {
    onClose();
    navigate(['character', 'new']);
  };
  return (
    <Sheet
      title={t.whoCasts}
      onClose={onClose}
      footer={
        <Button icon="plus" onClick={create}>
          {t.newCharacter}
        </Button>
      }
    >
      <div className="divided">
        {state.creatures.map(({ id, sheet }) => (
          <button
            key={id}
            type="button"
            className="menu-row"
            aria-current={id === caster?.id}
            onClick={() => {
              setCaster(id);
              onClose();
            }}
          >
            <span className="grow">
              <span className="spell-name">{w.name.creature(id)}</span>
              <span className="hint">
                {[...classesOf(sheet, w), ...(sheet.side === 'enemy' ? [t.enemy] : [])].join(' · ')}
              </span>
            </span>
            {id === caster?.id && <Icon name="check" />}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

export function TopBar(): ReactNode {
  const t = useMessages(shellMessages);
  const words = useMessages(gameMessages);
  const { state, w } = useGame();
  const { caster } = useCaster();
  const { undo, redo, canUndo, canRedo } = useUndo();
  const [open, setOpen] = useState<'caster' | 'clock'>();
  const close = (): void => setOpen(undefined);
  const name = caster ? w.name.creature(caster.id) : t.nobody;
  const [time] = w.clock(state.clock).split(/\s\+/);
  return (
    <header className="top-bar">
      <Button
        variant="quiet"
        className="caster-button"
        aria-label={t.changeCaster(name)}
        onClick={() => setOpen('caster')}
      >
        <span>{name}</span>
        <Icon name="down" />
      </Button>
      <Button
        variant="quiet"
        icon="clock"
        className="clock-button"
        aria-label={w.labelled(t.clock, w.clock(state.clock))}
        onClick={() => setOpen('clock')}
      >
        {time}
      </Button>
      <IconButton icon="undo" label={words.undo} disabled={!canUndo} onClick={undo} />
      {canRedo && <IconButton icon="redo" label={words.redo} onClick={redo} />}
      {open === 'caster' && <CasterSheet onClose={close} />}
      {open === 'clock' && (
        <Sheet title={t.clock} onClose={close}>
          <Boundary>
            <ClockPanel who={caster?.id} />
          </Boundary>
        </Sheet>
      )}
    </header>
  );
}
