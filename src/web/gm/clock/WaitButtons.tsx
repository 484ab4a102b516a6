import { type ReactNode, useState } from 'react';
import type { StepInput } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { PlayButton } from '../PlayButton.tsx';
import { roundsIn, SpanField, type TimeSpan } from '../SpanField.tsx';
import { StepSheet } from '../StepSheet.tsx';

const USUAL: readonly TimeSpan[] = [
  { amount: 1, unit: 'rounds' },
  { amount: 1, unit: 'minutes' },
  { amount: 10, unit: 'minutes' },
  { amount: 1, unit: 'hours' },
  { amount: 1, unit: 'days' },
];

const waiting = ({ amount, unit }: TimeSpan): StepInput => ({ do: 'wait', [unit]: amount });

function WaitSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { clock: t, gm: words } = useWords();
  const { w } = useGame();
  const [span, setSpan] = useState<TimeSpan>({ amount: 2, unit: 'hours' });
  return (
    <StepSheet title={t.wait} action={`+ ${w.duration(roundsIn(span))}`} step={waiting(span)} onClose={onClose}>
      <SpanField label={words.amount} value={span} onChange={setSpan} />
      <p className="hint">{t.wholeDays}</p>
    </StepSheet>
  );
}

export function WaitButtons(): ReactNode {
  const t = useWords().clock;
  const { w } = useGame();
  const [asking, setAsking] = useState(false);
  return (
    <ChipGroup label={t.wait} className="gm-waits">
      {USUAL.map((span) => (
        <PlayButton key={roundsIn(span)} step={waiting(span)}>
          +{w.duration(roundsIn(span))}
        </PlayButton>
      ))}
      <Button onClick={() => setAsking(true)}>{t.longer}</Button>
      {asking && <WaitSheet onClose={() => setAsking(false)} />}
    </ChipGroup>
  );
}
