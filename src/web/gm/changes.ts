import type { Form } from '../drafts/form.ts';
import { isEqual } from '../drafts/merge.ts';

/** The `onChange` of each field of a form. */
export function setterOf<Fields>(
  form: Form<Fields>,
): <Key extends keyof Fields>(key: Key) => (value: Fields[Key]) => void {
  return (key) => (value) => form.set({ ...form.value, [key]: value });
}

/** The fields of `wanted` that differ, so that a step says no more than what its form changed. */
export function changesTo<Fields extends object>(saved: Fields, wanted: Fields): Partial<Fields> {
  const changed = Object.entries(wanted).filter(([key, value]) => !isEqual(value, saved[key as keyof Fields]));
  return Object.fromEntries(changed) as Partial<Fields>;
}
