import { type ReactNode, useState } from 'react';
import { useCaster, useGame } from '../game/game.ts';
import { useUndo } from '../game/play.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Boundary } from './Boundary.tsx';
import { CasterSheet, ClockPanel } from './screens.ts';
import { useWords } from './words.ts';

export function TopBar(): ReactNode {
  const t = useWords().shell;
  const words = useWords().game;
  const { state, view, w } = useGame();
  const { caster } = useCaster();
  const { undo, redo, canUndo, canRedo } = useUndo();
  const [open, setOpen] = useState<'caster' | 'clock'>();
  const close = (): void => setOpen(undefined);
  const name = caster ? w.name.creature(caster.id) : t.nobody;
  const [time] = w.clock(state.clock).split(/\s\+/);
  return (
    <header className="top-bar">
      <p className="campaign-name">{view.name}</p>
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
      <IconButton icon="undo" label={words.undo} disabled={!canUndo} data-repeats onClick={undo} />
      <IconButton icon="redo" label={words.redo} disabled={!canRedo} data-repeats onClick={redo} />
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
