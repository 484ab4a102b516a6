import type { Maybe } from './intl.ts';
import type { Row } from './shapes.ts';

/** The rows that have something to say. */
export function rowsOf(...pairs: readonly (readonly [label: string, value: Maybe])[]): Row[] {
  return pairs.flatMap(([label, value]) => (value ? { label, value } : []));
}

/** Those with one key together, in the order in which the keys first come. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
