/** Reading parsed JSON or XML, where any field may be missing or of another type. */
import { checkLimit } from './limits.ts';
import { toNumber } from './phrases.ts';
import { oneLine } from './unread.ts';

export function isObjectOrList(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The value at a dotted path. */
export function at(node: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((parent, key) => (isObjectOrList(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined), node);
}

/** XML gives one element as itself, and several as a list. */
export function listAt(node: unknown, path: string): unknown[] {
  const list = [at(node, path) ?? []].flat();
  checkLimit('entries', list.length);
  return list;
}

export function textAt(node: unknown, path: string): string {
  const value = at(node, path);
  return typeof value === 'string' || typeof value === 'number'
    ? oneLine(String(value).slice(0, 2000)).normalize('NFC')
    : '';
}

export function numberAt(node: unknown, path: string): number | undefined {
  return toNumber(textAt(node, path));
}
