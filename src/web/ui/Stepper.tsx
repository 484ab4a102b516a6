import { type ReactNode, useId, useState } from 'react';
import { useWords } from '../shell/words.ts';
import { IconButton } from './Button.tsx';
import type { FieldProps } from './fields.tsx';

interface StepperProps extends Omit<FieldProps<number>, 'hideLabel'> {
  readonly min?: number;
  readonly max?: number;
  /** A step that is not whole allows decimals. */
  readonly step?: number;
  readonly signed?: boolean;
  readonly autoFocus?: boolean;
}

/** As people type it: "1,5", "+3", "−2". */
function readNumber(text: string): number {
  const plain = text.replace(/\s/g, '').replace(',', '.').replace(/[−–]/, '-');
  return plain === '' ? Number.NaN : Number(plain);
}

/** A number to tap up and down or to type. It only ever reports one within its bounds. */
export function Stepper(props: StepperProps): ReactNode {
  const { label, hint, value, onChange, min = 0, max = 999, step = 1, signed, autoFocus } = props;
  const t = useWords().ui;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const whole = Number.isInteger(step);
  const report = (wanted: number): void => {
    if (Number.isFinite(wanted)) onChange(Math.min(max, Math.max(min, whole ? Math.round(wanted) : wanted)));
  };
  const move = (steps: number): void => {
    setTyped(undefined);
    report(Number((value + steps * step).toFixed(6)));
  };
  const shown = `${signed && value > 0 ? '+' : ''}${value}`.replace('.', t.decimalMark);
  return (
    <div className="field-line">
      <div className="grow">
        <label htmlFor={id}>{label}</label>
        {hint && <p className="hint">{hint}</p>}
      </div>
      <div className="stepper">
        <IconButton icon="minus" label={t.less(label)} tabIndex={-1} disabled={value <= min} onClick={() => move(-1)} />
        <input
          id={id}
          role="spinbutton"
          inputMode={min < 0 ? 'text' : whole ? 'numeric' : 'decimal'}
          autoComplete="off"
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          data-autofocus={autoFocus || undefined}
          style={{ width: `${Math.max(3, shown.length + 1)}ch` }}
          value={typed ?? shown}
          onFocus={(event) => event.target.select()}
          onBlur={() => setTyped(undefined)}
          onChange={(event) => {
            setTyped(event.target.value);
            report(readNumber(event.target.value));
          }}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
            event.preventDefault();
            move(event.key === 'ArrowUp' ? 1 : -1);
          }}
        />
        <IconButton icon="plus" label={t.more(label)} tabIndex={-1} disabled={value >= max} onClick={() => move(1)} />
      </div>
    </div>
  );
}
