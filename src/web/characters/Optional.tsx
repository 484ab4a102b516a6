import type { ComponentProps, ReactNode } from 'react';
import { useWords } from '../shell/words.ts';
import { IconButton } from '../ui/Button.tsx';
import type { FieldProps } from '../ui/fields.tsx';
import { Stepper } from '../ui/Stepper.tsx';

interface OptionalProps<Value> extends Pick<FieldProps<Value | undefined>, 'label' | 'value' | 'onChange'> {
  /** What it is when it is added. */
  readonly first: Value;
}

function Toggle<Value>({ label, first, value, onChange }: OptionalProps<Value>): ReactNode {
  const t = useWords().characters;
  const absent = value === undefined;
  return (
    <IconButton
      icon={absent ? 'plus' : 'close'}
      label={absent ? t.addThing(label) : t.removeThing(label)}
      onClick={() => onChange(absent ? first : undefined)}
    />
  );
}

/** A field that may be left out: its name alone, until it is added. */
export function Optional<Value>(props: OptionalProps<Value> & { children(value: Value): ReactNode }): ReactNode {
  const { label, value, children } = props;
  return (
    <div>
      <div className="class-choice">
        <p className={`field-line ${value === undefined ? 'muted' : ''}`}>{label}</p>
        <Toggle {...props} />
      </div>
      {value !== undefined && <div className="stack nested-fields">{children(value)}</div>}
    </div>
  );
}

type OptionalStepperProps = OptionalProps<number> & Omit<ComponentProps<typeof Stepper>, 'value' | 'onChange'>;

export function OptionalStepper(props: OptionalStepperProps): ReactNode {
  const { label, value } = props;
  return (
    <div className="class-choice">
      {value === undefined ? <p className="field-line muted">{label}</p> : <Stepper {...props} value={value} />}
      <Toggle {...props} />
    </div>
  );
}
