import type { Maybe } from './intl.ts';
import type { Row } from './shapes.ts';

/** The rows that have something to say. */
export function rowsOf(...pairs: readonly (readonly [label: string, value: Maybe])[]): Row[] {
  return pairs.flatMap(([label, value]) => (value ? { label, value } : []));
}
