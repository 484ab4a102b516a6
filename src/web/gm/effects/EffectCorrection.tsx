import { type ReactNode, useState } from 'react';
import type { RunningEffect } from '../../../rules/result/status.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { roundsIn, SpanField, spanOf, type TimeSpan } from '../SpanField.tsx';
import { gmMessages } from '../words.ts';
import type { Bearers } from './bearers.ts';
import { effectMessages } from './words.ts';

interface CorrectionProps {
  readonly effect: RunningEffect;
  readonly here: Bearers;
  readonly onDone: () => void;
}

/** The table's last word on who bears an effect, and on what is left of it. Only what was changed is sent. */
export function EffectCorrection({ effect, here, onDone }: CorrectionProps): ReactNode {
  const t = useMessages(effectMessages);
  const words = useMessages(gmMessages);
  const { state, w } = useGame();
  const play = usePlay();
  const [newTargets, setTargets] = useState<readonly string[]>();
  const [span, setSpan] = useState<TimeSpan>();
  const [counter, setCounter] = useState<number>();
  const bearers = state.creatures.filter(({ effects }) => effects.some(({ id }) => id === effect.id));
  const left = span ?? (effect.roundsLeft === null ? undefined : spanOf(effect.roundsLeft));
  const adjust = { do: 'adjust', source: effect.source, effect: effect.id } as const;
  const steps = [
    // Each bearer has its own counter, while they share the casting's time.
    ...(counter === undefined ? [] : [{ ...adjust, ...here, counter }]),
    ...(newTargets || span ? [{ ...adjust, newTargets, rounds: span && roundsIn(span) }] : []),
  ];
  return (
    <>
      <CreaturesPicker label={t.targets} value={newTargets ?? bearers.map(({ id }) => id)} onChange={setTargets} />
      {left ? (
        <SpanField label={t.timeLeft} hint={bearers.length > 1 && t.forAll} value={left} onChange={setSpan} />
      ) : (
        <Button onClick={() => setSpan({ amount: 1, unit: 'minutes' })}>{t.setTime}</Button>
      )}
      {effect.counter !== undefined && (
        <Stepper
          label={t.counter}
          hint={w.name.counter(effect.source)}
          min={1}
          max={100_000}
          value={counter ?? effect.counter}
          onChange={setCounter}
        />
      )}
      <Button variant="primary" disabled={steps.length === 0} onClick={async () => (await play(steps)) && onDone()}>
        {words.apply}
      </Button>
    </>
  );
}
