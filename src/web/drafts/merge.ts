/** A three-way merge of JSON values, in which a missing field and an undefined one are the same. */

/** Field names, and the ids of list items. */
export type Path = readonly string[];

export interface Merged<Value> {
  readonly value: Value;
  /** Where both sides made different changes. Ours is kept. */
  readonly conflicts: readonly Path[];
}

type Fields = Readonly<Record<string, unknown>>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
}

/** A figure is known by its place, an item, a class or a spell by its id, and a bonus or a word by its value. */
function byKey(list: readonly unknown[]): Map<string, unknown> {
  const items = new Map<string, unknown>();
  list.forEach((item, index) => {
    const id =
      isObject(item) && !('to' in item)
        ? (item.id ?? item.class ?? item.spell)
        : typeof item === 'number'
          ? String(index)
          : item;
    let key = typeof id === 'string' ? id : JSON.stringify(item);
    while (items.has(key)) key += ' ';
    items.set(key, item);
  });
  return items;
}

/** Stops a save that would overwrite a change of which its user has not been told. */
export class UnseenConflict extends Error {}

export function merge<Value>(base: Value, ours: Value, theirs: Value): Merged<Value> {
  const conflicts: Path[] = [];

  function mergeAt(path: Path, was: unknown, mine: unknown, other: unknown): unknown {
    if (isEqual(was, mine)) return other;
    if (isEqual(was, other) || isEqual(mine, other)) return mine;
    if (!isObject(mine) || !isObject(other) || mine.kind !== other.kind) {
      conflicts.push(path);
      return mine;
    }
    const [before, a, b] = [was, mine, other].map((side) =>
      Array.isArray(side) ? byKey(side) : new Map(isObject(side) ? Object.entries(side) : []),
    ) as [Map<string, unknown>, Map<string, unknown>, Map<string, unknown>];
    const entries = [...new Set([...a.keys(), ...b.keys()])]
      .map((key) => [key, mergeAt([...path, key], before.get(key), a.get(key), b.get(key))] as const)
      .filter(([, value]) => value !== undefined);
    return Array.isArray(mine) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  }

  return { value: mergeAt([], base, ours, theirs) as Value, conflicts };
}

/** The merge to store, provided that it has no conflict but those `shown`. */
export function mergeToSave<Value>(base: Value, ours: Value, latest: Value, shown: readonly Path[] = []): Value {
  const { value, conflicts } = merge(base, ours, latest);
  if (conflicts.some((path) => !shown.some((known) => isEqual(known, path)))) throw new UnseenConflict();
  return value;
}
