import { type ReactNode, useState } from 'react';
import type { Turns } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { InitiativeSheet } from './InitiativeSheet.tsx';

/** Whose turn it is, and the button that moves the fight on. */
export function Turn({ turns }: { readonly turns: Turns }): ReactNode {
  const t = useWords().party;
  const { state, w } = useGame();
  const play = usePlay();
  const [editing, setEditing] = useState(false);
  return (
    <div className="gm-turn row nowrap">
      <p className="grow">
        <span className="hint">{t.round(state.clock - turns.startedAt + 1)}</span>
        <span className="spell-name">{w.name.creature(turns.order[turns.current] ?? '')}</span>
      </p>
      <IconButton icon="edit" label={t.order} onClick={() => setEditing(true)} />
      <Button variant="primary" onClick={() => play({ do: 'next' })}>
        {t.next}
      </Button>
      {editing && <InitiativeSheet onClose={() => setEditing(false)} />}
    </div>
  );
}
