import type { CharacterExport, Language, SpellSource } from '../../../engine/index.ts';
import { WORDS } from '../../../locales/index.ts';
import { capital } from '../../../text/intl.ts';
import { errorText } from '../../game/errors.ts';
import { wordsIn } from '../../shell/words.ts';
import { FILE_FORMAT, MOST_MEGABYTES, readCharacter, ShareError } from './file.ts';
import { fromLink } from './link.ts';

export interface Found {
  readonly character: CharacterExport;
  /** What was not understood of this character. */
  readonly unread: readonly string[];
}

export interface Reading {
  readonly found: readonly Found[];
  /** What was not understood, and belongs to no character that was found. */
  readonly unread: readonly string[];
  readonly problems: readonly string[];
}

export const NOTHING_READ: Reading = { found: [], unread: [], problems: [] };

/** Enough of a file's start to see whether it is one of ours. */
const OPENING = 200;
const LINKS = /#\/character\/receive\/([\w-]*)/g;

export function joined(readings: readonly Reading[]): Reading {
  return {
    found: readings.flatMap(({ found }) => found),
    unread: readings.flatMap(({ unread }) => unread),
    problems: [...new Set(readings.flatMap(({ problems }) => problems))],
  };
}

export function shareErrorText(error: unknown, lang: Language, spells: SpellSource): string {
  if (!(error instanceof ShareError)) return errorText(error, lang, spells);
  const { faults } = wordsIn(lang).transfer;
  return error.fault === 'too-large' ? faults[error.fault](MOST_MEGABYTES) : faults[error.fault];
}

function readOurs(text: () => string, lang: Language, spells: SpellSource): Reading {
  try {
    return { ...NOTHING_READ, found: [{ character: readCharacter(text(), spells), unread: [] }] };
  } catch (error) {
    return { ...NOTHING_READ, problems: [shareErrorText(error, lang, spells)] };
  }
}

export function readLink(data: string, lang: Language, spells: SpellSource): Reading {
  return readOurs(() => fromLink(data), lang, spells);
}

async function readForeign(source: string | File, lang: Language, spells: SpellSource): Promise<Reading> {
  const { IMPORT_LIMITS, ImportError, importCharacters, importErrorText, unreadText } = await import(
    '../../../import/index.ts'
  );
  try {
    if (typeof source !== 'string' && source.size > IMPORT_LIMITS.fileBytes)
      throw new ImportError({ code: 'too-large', megabytes: IMPORT_LIMITS.fileBytes / 2 ** 20 });
    const input = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
    const { creatures, unread } = importCharacters(input, spells);
    const names = new Set(creatures.map(({ name }) => name));
    // On a character's own card, its name would only be repeated.
    const about = (name: string | undefined): string[] =>
      unread.flatMap((entry) =>
        entry.creature === name ? capital(WORDS[lang].importer.unread[entry.code](entry)) : [],
      );
    return {
      found: creatures.map((creature) => ({
        character: { creature, spells: [], notes: [] },
        unread: about(creature.name),
      })),
      unread: unread.filter(({ creature }) => !names.has(creature)).map((entry) => unreadText(entry, lang)),
      problems: [],
    };
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return { ...NOTHING_READ, problems: [importErrorText(error, lang)] };
  }
}

/** Reads pasted text or a file, whichever kind it holds. It never rejects. */
export async function readSource(source: string | File, lang: Language, spells: SpellSource): Promise<Reading> {
  try {
    const blob = typeof source === 'string' ? new Blob([source]) : source;
    const links = typeof source === 'string' ? [...source.matchAll(LINKS)] : [];
    if (links.length > 0) return joined(links.map(([, data = '']) => readLink(data, lang, spells)));
    if (!(await blob.slice(0, OPENING).text()).includes(FILE_FORMAT)) return await readForeign(source, lang, spells);
    // No more is read than it takes to pass the limit, at four bytes a character.
    const text = await blob.slice(0, 4 * MOST_MEGABYTES * 2 ** 20 + 1).text();
    return readOurs(() => text, lang, spells);
  } catch (error) {
    return { ...NOTHING_READ, problems: [errorText(error, lang, spells)] };
  }
}
