import type { FieldProps } from '../ui/fields.tsx';

type Bound<Value> = Pick<FieldProps<Value>, 'value' | 'onChange'>;

interface Binder<Whole> {
  <Key extends keyof Whole>(key: Key): Bound<Whole[Key]>;
  <Key extends keyof Whole>(key: Key, unset: NonNullable<Whole[Key]>): Bound<NonNullable<Whole[Key]>>;
}

/** Gives a control the `value` and `onChange` of one field. `onChange` gets that field alone. */
export function binding<Whole>(whole: Whole, onChange: (change: Partial<Whole>) => void): Binder<Whole> {
  return ((key: keyof Whole, unset?: unknown) => ({
    value: whole[key] ?? unset,
    onChange: (value: unknown) => onChange({ [key]: value } as Partial<Whole>),
  })) as Binder<Whole>;
}
