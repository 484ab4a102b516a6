import { type Language, type Sheet, type SpellSource, toId } from '../engine/index.ts';
import { WORDS } from '../locales/index.ts';
import { ImportError } from './error.ts';
import { parseCreatures } from './formats.ts';
import { checkLimit } from './limits.ts';
import { type Built, buildSheet } from './sheet/build.ts';
import { freeId } from './sheet/context.ts';
import { oneLine, type Report, type Unread } from './unread.ts';

export { ImportError, type ImportProblem } from './error.ts';
export { IMPORT_LIMITS } from './limits.ts';
export type { Unread, UnreadCode } from './unread.ts';

export interface Imported {
  /** Casters first, each valid as it is in a scenario. Never empty. */
  readonly creatures: Sheet[];
  readonly unread: Unread[];
}

const LONGEST_NAME = 100;

/**
 * Reads stat blocks in French or English, a Hero Lab `.xml` or `.por`, or a Foundry PF1 actor.
 * Throws an `ImportError` when there is nothing to import.
 */
export function importCharacters(input: string | Uint8Array, spells: SpellSource): Imported {
  const found = parseCreatures(input);
  checkLimit('creatures', found.length);
  const built: Built[] = [];
  const unread = new Map<string, Unread>();
  for (const parsed of found) {
    const name = oneLine(parsed.name, LONGEST_NAME) || WORDS[parsed.lang].importer.unnamed;
    const report: Report = (code, text, as) => {
      const entry = { code, creature: name, text: oneLine(text), ...(as === undefined ? {} : { as: oneLine(as) }) };
      unread.set(JSON.stringify(entry), entry);
    };
    const one = buildSheet({ ...parsed, name }, toId(name).slice(0, LONGEST_NAME) || 'creature', spells, report);
    if (one) built.push(one);
  }
  const creatures = new Map<string, Sheet>();
  for (const { sheet } of built.sort((a, b) => Number(b.isCaster) - Number(a.isCaster))) {
    const id = freeId(sheet.id, creatures);
    creatures.set(id, { ...sheet, id });
  }
  if (creatures.size > 0) return { creatures: [...creatures.values()], unread: [...unread.values()] };
  const cause = [...unread.values()].find((entry) => entry.code !== 'no-figures');
  throw new ImportError(cause ? { code: 'unusable', cause } : { code: 'unknown-format' });
}

/** One line, which starts with the creature's name. */
export function unreadText(entry: Unread, lang: Language): string {
  return WORDS[lang].importer.about(entry.creature, WORDS[lang].importer.unread[entry.code](entry));
}

export function importErrorText(error: ImportError, lang: Language): string {
  return WORDS[lang].importer.problem(error.problem);
}
