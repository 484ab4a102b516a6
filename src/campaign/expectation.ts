import type { Path } from '../engine/index.ts';
import { isRecord } from '../engine/index.ts';

/** Where a result differs from what a scenario expects. */
export interface Mismatch {
  readonly path: Path;
  readonly expected: unknown;
  readonly actual: unknown;
}

/** An object is matched on the keys that it gives, a list item by item and in length. */
export function mismatches(expected: unknown, actual: unknown, path: Path = []): Mismatch[] {
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return expected.flatMap((item, index) => mismatches(item, actual[index], [...path, index]));
  }
  if (isRecord(expected) && isRecord(actual)) {
    return Object.entries(expected).flatMap(([key, item]) =>
      mismatches(item, Object.hasOwn(actual, key) ? actual[key] : undefined, [...path, key]),
    );
  }
  return expected === actual ? [] : [{ path, expected, actual }];
}
