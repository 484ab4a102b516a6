import { type ComponentProps, type ReactNode, useId } from 'react';
import type { FieldProps, Option } from './fields.tsx';

interface ChipProps extends Omit<ComponentProps<'button'>, 'onChange'> {
  readonly selected: boolean;
  readonly onChange: (selected: boolean) => void;
}

/** One thing that is on or off. */
export function Chip({ selected, onChange, className = '', ...rest }: ChipProps): ReactNode {
  return (
    <button
      type="button"
      className={`chip ${className}`}
      aria-pressed={selected}
      onClick={() => onChange(!selected)}
      {...rest}
    />
  );
}

interface GroupProps extends Pick<FieldProps<unknown>, 'label' | 'hideLabel' | 'hint'> {
  readonly className?: string;
  readonly children: ReactNode;
}

export function ChipGroup({ label, hideLabel, hint, className = 'row', children }: GroupProps): ReactNode {
  return (
    <fieldset className="field">
      <legend className={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div className={className}>{children}</div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}

interface ChipsProps<Value> extends FieldProps<readonly Value[]> {
  readonly options: readonly Option<Value>[];
}

/** Any number of the options, in the order of choosing. */
export function Chips<Value>({ options, value, onChange, ...labels }: ChipsProps<Value>): ReactNode {
  return (
    <ChipGroup {...labels}>
      {options.map((option) => (
        <Chip
          key={String(option.value)}
          selected={value.includes(option.value)}
          disabled={option.disabled}
          onChange={(on) => onChange(on ? [...value, option.value] : value.filter((kept) => kept !== option.value))}
        >
          {option.label}
        </Chip>
      ))}
    </ChipGroup>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly Option<Value>[];
  /** `segments` share one line; `chips` wrap. */
  readonly look?: 'segments' | 'chips';
}

/** Exactly one of a few options. */
export function Choice<Value>({ options, value, onChange, look, ...labels }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <ChipGroup {...labels} className={look === 'chips' ? 'row' : 'segments'}>
      {options.map((option) => (
        <label
          key={String(option.value)}
          className={`chip ${option.value === value ? 'checked' : ''} ${option.disabled ? 'disabled' : ''}`}
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </ChipGroup>
  );
}
