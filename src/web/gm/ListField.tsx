import type { ReactNode } from 'react';
import { sortedOptions } from '../characters/options.ts';
import { useWords } from '../shell/words.ts';
import { Chips } from '../ui/chips.tsx';
import { type FieldProps, Select } from '../ui/fields.tsx';
import { optionsOf } from './forms.ts';

interface ListFieldProps<Id> extends Pick<FieldProps<readonly Id[]>, 'label' | 'value' | 'onChange'> {
  readonly among: readonly Id[];
  readonly name: (id: Id) => string;
}

/** A few out of a long list: a menu adds one, and a tap on it takes it away. */
export function ListField<Id extends string>({ label, among, name, value, onChange }: ListFieldProps<Id>): ReactNode {
  const t = useWords().gm;
  const left = among.filter((id) => !value.includes(id));
  return (
    <div className="stack tight">
      <Select<Id | undefined>
        label={label}
        none={t.addOne}
        options={sortedOptions(left, name)}
        value={undefined}
        onChange={(id) => id && onChange([...value, id])}
      />
      {value.length > 0 && (
        <Chips label={t.chosen(label)} hideLabel options={optionsOf(value, name)} value={value} onChange={onChange} />
      )}
    </div>
  );
}
