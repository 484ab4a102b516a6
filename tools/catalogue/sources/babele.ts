import { type Archive, fileAt } from '../archive.ts';
import type { Translation } from './wiki.ts';

/** The French module for Foundry. A name that it has not translated is given in English. */
export function readBabele(archive: Archive): Translation[] {
  const { entries } = JSON.parse(fileAt(archive, 'compendium/fr/pf1.spells.json')) as {
    entries: Record<string, { name: string }>;
  };
  return Object.entries(entries).map(([en, { name }]) => ({ en, fr: name.trim().replaceAll('’', "'") }));
}
