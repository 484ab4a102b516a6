import type { ReactNode } from 'react';
import { roundsOf } from '../../engine/index.ts';
import { useWords } from '../shell/words.ts';
import { Choice } from '../ui/chips.tsx';
import type { FieldProps } from '../ui/fields.tsx';
import { Stepper } from '../ui/Stepper.tsx';

const UNITS = ['rounds', 'minutes', 'hours', 'days'] as const;

export interface TimeSpan {
  readonly amount: number;
  readonly unit: (typeof UNITS)[number];
}

export function roundsIn({ amount, unit }: TimeSpan): number {
  return roundsOf({ [unit]: amount });
}

/** In the largest unit that says it exactly. */
export function spanOf(rounds: number): TimeSpan {
  const unit = UNITS.findLast((each) => rounds > 0 && rounds % roundsIn({ amount: 1, unit: each }) === 0) ?? 'rounds';
  return { amount: rounds / roundsIn({ amount: 1, unit }), unit };
}

export function SpanField({ label, hint, value, onChange }: FieldProps<TimeSpan>): ReactNode {
  const t = useWords().gm;
  return (
    <div className="stack tight">
      <Stepper
        label={label}
        hint={hint}
        min={1}
        max={365_000}
        value={value.amount}
        onChange={(amount) => onChange({ ...value, amount })}
      />
      <Choice
        label={t.unit}
        hideLabel
        options={UNITS.map((unit) => ({ value: unit, label: t.units[unit] }))}
        value={value.unit}
        onChange={(unit) => onChange({ ...value, unit })}
      />
    </div>
  );
}
