import { ImportError } from './error.ts';

export const MEGABYTE = 2 ** 20;

/** Far above what real files need: a party's portfolio unpacks to about 1 MB, and nests 10 deep. */
export const IMPORT_LIMITS = {
  /** A portfolio may hold portraits. */
  fileBytes: 64 * MEGABYTE,
  /** Stat blocks, XML or JSON; for a portfolio, its XML once unpacked. */
  textBytes: 16 * MEGABYTE,
  nesting: 64,
  /** The values of a JSON file, or the tags and attributes of an XML one. A party has about 20,000. */
  parts: 500_000,
  /** One stat block, with the description that follows it. */
  blockCharacters: 100_000,
  /** The spells, feats and gear of one creature. */
  entries: 5000,
  creatures: 5000,
} as const;

const EXCESS = {
  nesting: 'too-deep',
  parts: 'too-many-parts',
  blockCharacters: 'block-too-long',
  entries: 'too-many-entries',
  creatures: 'too-many-creatures',
} as const;

export function checkLimit(kind: keyof typeof EXCESS, count: number): void {
  if (count > IMPORT_LIMITS[kind]) throw new ImportError({ code: EXCESS[kind], limit: IMPORT_LIMITS[kind] });
}
