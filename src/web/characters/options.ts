import { fold } from '../../engine/index.ts';
import type { Option } from '../ui/fields.tsx';

export const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export function optionsOf<Value>(values: readonly Value[], name: (value: Value) => string): Option<Value>[] {
  return values.map((value) => ({ value, label: name(value) }));
}

export function sortedOptions<Value>(
  values: readonly Value[],
  name: (value: Value) => string,
  group?: string,
): (Option<Value> & { group?: string })[] {
  return optionsOf(values, name)
    .map((option) => ({ ...option, group, key: fold(option.label) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
}

export function orNone<Value>(label: string, options: readonly Option<Value>[]): Option<Value | undefined>[] {
  return [{ value: undefined, label }, ...options];
}

/** One option for each message of a table. */
export function optionsFrom<Key extends string>(labels: Readonly<Record<Key, string>>): Option<Key>[] {
  return optionsOf(Object.keys(labels) as Key[], (key) => labels[key]);
}

/** Most fields have their label under their own name in a table of words. */
export function labelAmong(words: Readonly<Record<string, unknown>>, field = ''): string | undefined {
  const label = words[field];
  return typeof label === 'string' ? label : undefined;
}

/** A list that is left out when it is empty. */
export function some<List extends readonly unknown[]>(list: List): List | undefined {
  return list.length > 0 ? list : undefined;
}

/** The same for a record. */
export function filled<Fields extends object>(fields: Fields): Fields | undefined {
  return Object.values(fields).some((value) => value !== undefined) ? fields : undefined;
}
