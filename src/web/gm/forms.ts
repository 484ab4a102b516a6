import { isEqual } from '../drafts/merge.ts';
import type { Option } from '../ui/fields.tsx';

/** The `value` and `onChange` of each field of a form. */
export function bindingsOf<Fields>(form: { value: Fields; set(value: NoInfer<Fields>): void }) {
  return <Key extends keyof Fields>(key: Key) => ({
    value: form.value[key],
    onChange: (value: Fields[Key]): void => form.set({ ...form.value, [key]: value }),
  });
}

/** The fields of `wanted` that differ, so that a step says no more than what its form changed. */
export function changesTo<Fields extends object>(saved: Fields, wanted: Fields): Partial<Fields> {
  const changed = Object.entries(wanted).filter(([key, value]) => !isEqual(value, saved[key as keyof Fields]));
  return Object.fromEntries(changed) as Partial<Fields>;
}

export function optionsOf<Id>(ids: readonly Id[], name: (id: Id) => string): Option<Id>[] {
  return ids.map((id) => ({ value: id, label: name(id) }));
}
