import { type ReactNode, useState } from 'react';
import { useGame } from '../game/game.ts';
import { useMessages } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { DEFENSIVE } from './Distractions.tsx';
import { attemptFields, type Draft } from './draft.ts';
import { optionMessages } from './option-messages.ts';

interface ProvokeSheetProps {
  readonly draft: Draft;
  readonly onCast: (draft: Draft) => void;
  readonly onClose: () => void;
}

/** Asks what the attack of opportunity dealt. */
export function ProvokeSheet({ draft, onCast, onClose }: ProvokeSheetProps): ReactNode {
  const t = useMessages(optionMessages);
  const { table, w } = useGame();
  const [damage, setDamage] = useState(0);
  const { distractions = [] } = draft;
  const hurt: Draft = damage > 0 ? { ...draft, distractions: [...distractions, { kind: 'injury', damage }] } : draft;
  const wary: Draft = { ...draft, distractions: [...distractions, DEFENSIVE] };
  const chanceOf = (cast: Draft): string => {
    const of = attemptFields({ ...cast, targets: undefined });
    return w.percent(table.decide({ do: 'odds', of }).result.outcomes?.cast ?? '0');
  };
  return (
    <Sheet
      title={t.provokes}
      staysOpen
      onClose={onClose}
      onSubmit={() => onCast(hurt)}
      footer={
        <Button type="submit" variant="primary">
          {damage > 0 ? t.cast : t.unhurt} · {chanceOf(hurt)}
        </Button>
      }
    >
      <p>{t.provokesHint}</p>
      <Stepper label={t.damageTaken} autoFocus value={damage} onChange={setDamage} />
      <Button icon="shield" onClick={() => onCast(wary)}>
        {t.defensivelyInstead} · {chanceOf(wary)}
      </Button>
    </Sheet>
  );
}
