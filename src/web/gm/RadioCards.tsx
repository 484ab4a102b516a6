import { type ReactNode, useId } from 'react';
import { ChipGroup } from '../ui/chips.tsx';
import type { FieldProps, Option } from '../ui/fields.tsx';

interface CardsProps<Value> extends FieldProps<Value> {
  readonly options: readonly (Option<Value> & { readonly help: string })[];
}

/** One of a few options that each need a line of help. */
export function RadioCards<Id extends string>({ options, value, onChange, ...labels }: CardsProps<Id>): ReactNode {
  const name = useId();
  return (
    <ChipGroup {...labels} className="stack tight">
      {options.map((option) => (
        <label
          key={option.value}
          className={`rule-card ${option.value === value ? 'chosen' : ''} ${option.disabled ? 'muted' : ''}`}
        >
          <input
            type="radio"
            name={name}
            disabled={option.disabled}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span className="grow">
            <b>{option.label}</b>
            <span className="hint">{option.help}</span>
          </span>
        </label>
      ))}
    </ChipGroup>
  );
}
