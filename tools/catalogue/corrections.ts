import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import type { OptionKind } from '../../src/engine/spell/source.ts';
import type { SpellFacts } from '../../src/engine/spell/spell.ts';

/** What the sources cannot settle among themselves. Each key is explained in corrections.yaml. */
export interface Corrections {
  readonly spellings: Readonly<Record<string, string>>;
  readonly frenchPages: Readonly<Record<string, string>>;
  readonly wrongFrenchNames: readonly string[];
  readonly aliases: Readonly<Record<string, { readonly en?: readonly string[]; readonly fr?: readonly string[] }>>;
  readonly optionSpells: Readonly<Record<string, Readonly<Record<number, readonly string[]>>>>;
  readonly facts: Readonly<Record<string, Partial<SpellFacts>>>;
}

/** The French name of each option, by English name. */
export type OptionNames = Readonly<Record<OptionKind, Readonly<Record<string, string>>>>;

export function readYaml<T>(name: string): T {
  return load(readFileSync(new URL(name, import.meta.url), 'utf8')) as T;
}
