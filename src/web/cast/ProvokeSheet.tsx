import { type ReactNode, useState } from 'react';
import type { Spell } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import type { CastForm } from './cast-form.ts';
import { DEFENSIVE } from './Distractions.tsx';
import { previewOf } from './preview.ts';

interface ProvokeSheetProps {
  readonly spell: Spell;
  readonly draft: CastForm;
  readonly onCast: (draft: CastForm) => void;
  readonly onClose: () => void;
}

/** Asks what the attack of opportunity dealt. */
export function ProvokeSheet({ spell, draft, onCast, onClose }: ProvokeSheetProps): ReactNode {
  const t = useWords().castOptions;
  const game = useGame();
  const { w } = game;
  const [damage, setDamage] = useState(0);
  const { distractions = [] } = draft;
  const hurt: CastForm = damage > 0 ? { ...draft, distractions: [...distractions, { kind: 'injury', damage }] } : draft;
  const wary: CastForm = { ...draft, distractions: [...distractions, DEFENSIVE] };
  const chanceOf = (cast: CastForm): string =>
    w.percent(previewOf(game, spell, { ...cast, times: undefined }).odds?.outcomes?.cast ?? '0');
  return (
    <Sheet
      title={t.provokes}
      staysOpen
      onClose={onClose}
      onSubmit={() => onCast(hurt)}
      submit={`${damage > 0 ? t.cast : t.unhurt} · ${chanceOf(hurt)}`}
    >
      <p>{t.provokesHint}</p>
      <Stepper label={t.damageTaken} autoFocus value={damage} onChange={setDamage} />
      <Button icon="shield" onClick={() => onCast(wary)}>
        {t.defensivelyInstead} · {chanceOf(wary)}
      </Button>
    </Sheet>
  );
}
