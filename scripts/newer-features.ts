/** What the oldest supported browsers lack, from MDN's compatibility data. */
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { BROWSERS } from './browsers.ts';

const { api, javascript }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_NAMES = { safari: 'safari', ios: 'safari_ios', chrome: 'chrome', firefox: 'firefox' } as const;
/** The globals that are an interface's only instance. */
const INSTANCES: Record<string, string> = {
  Navigator: 'navigator',
  Document: 'document',
  Crypto: 'crypto',
  StorageManager: 'storage',
  Clipboard: 'clipboard',
};
/** A method is known only by its name: a rare interface's, or an element's plain word, would be a false alarm. */
const TELLING =
  /^(Array|String|Set|Map|Promise|ArrayBuffer|Uint8Array|Blob|Response)\.|^(Node|\w*Element)\.(?!aria)[a-z]+[A-Z]/;

const members = (feature: Identifier = {}): [string, Identifier][] =>
  Object.entries(feature).filter(([name]) => /^[a-z]\w*$/i.test(name)) as [string, Identifier][];

function isSupported({ __compat }: Identifier): boolean {
  return Object.entries(MDN_NAMES).every(([browser, name]) =>
    [__compat?.support[name] ?? []].flat().some(({ version_added, flags, prefix, alternative_name }) => {
      if (!version_added || flags || prefix || alternative_name) return false;
      return Number(version_added.replace('≤', '')) <= Number(BROWSERS[browser as keyof typeof BROWSERS]);
    }),
  );
}

/** Each is written as it is in code: `CompressionStream`, `Object.groupBy`, or `.toSorted` for any object's method. */
export function newerFeatures(): Set<string> {
  const newer = new Set<string>();
  const older = new Set<string>();
  const note = (name: string, feature: Identifier): unknown => (isSupported(feature) ? older : newer).add(name);
  for (const [owner, feature] of [...members(api), ...members(javascript.builtins)]) {
    note(owner, feature);
    for (const [key, member] of members(feature)) {
      const name = key.replace(/_static$/, '');
      if (owner === 'Window') note(name, member);
      else note(`${INSTANCES[owner] ?? owner}.${name}`, member);
      if (isSupported(member) || TELLING.test(`${owner}.${key}`)) note(`.${name}`, member);
    }
  }
  return new Set([...newer].filter((name) => !older.has(name)));
}
