import { type ReactNode, useState } from 'react';
import { dueNow } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { actedThisTurn } from '../../journal/latest.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { TriggerSheet } from '../effects/TriggerSheet.tsx';

/** The spells that wait for the table's word on this turn. */
export function Due(): ReactNode {
  const t = useWords().effects;
  const { state, view, w } = useGame();
  const [open, setOpen] = useState<{ who: string; source: string }>();
  const due = dueNow(state);
  return (
    <>
      {due.length > 0 && (
        <ul className="gm-due divided" aria-label={t.due}>
          {due.map((one) => {
            const name = w.name.source(one.source);
            const done = actedThisTurn(view.entries, one.who, one.source);
            return (
              <li key={`${one.who} ${one.source}`} className="row nowrap">
                <p className="grow">
                  <span className="hint">{done ? t.acted : t.due}</span>
                  <b className={done ? 'muted' : undefined}>{name}</b>
                </p>
                <Button aria-label={w.labelled(name, t.chooseTargets)} onClick={() => setOpen(one)}>
                  {t.chooseTargets}
                </Button>
              </li>
            );
          })}
        </ul>
      )}
      {open && <TriggerSheet {...open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
