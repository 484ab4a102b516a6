import type { Names, Path } from '../engine/index.ts';

/** One message for each member of a union, found by the field that tells the members apart. */
export type Messages<Union, Key extends keyof Union> = {
  readonly [Kind in Union[Key] & string]: (facts: Union & Record<Key, Kind>, name: Names) => string;
};

export function say<Union, Key extends keyof Union>(
  messages: Messages<Union, Key>,
  key: Key,
  facts: Union,
  name: Names,
): string {
  const message = messages[facts[key] as Union[Key] & string] as (facts: Union, name: Names) => string;
  return message(facts, name);
}

/** An id may be the user's own text, and "constructor" is in no table. */
export function entry<Value>(table: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

export function placeIn(words: Readonly<Record<'step' | 'creature' | 'field' | 'item', string>>, path: Path): string {
  const [first, index] = path;
  const counted = first === 'steps' ? words.step : first === 'creatures' ? words.creature : undefined;
  const parts = counted && typeof index === 'number' ? [`${counted} ${index + 1}`] : [];
  const rest = path.slice(parts.length * 2);
  for (const [place, key] of rest.entries()) {
    if (typeof key === 'number') parts.push(`${words.item} ${key + 1}`);
    else parts.push(typeof rest[place - 1] === 'string' ? `${parts.pop()}.${key}` : `${words.field} ${key}`);
  }
  return parts.join(', ');
}
