import type { SpellSource } from '../../../rules/spell/source.ts';
import type { Language } from '../../../rules/vocabulary.ts';
import { capital } from '../../../text/intl.ts';
import { errorText } from '../../game/errors.ts';
import { transferMessages } from './messages.ts';
import { PARCEL_FORMAT, PARCEL_MEGABYTES, type Parcel, ParcelError, readParcel, unsqueeze } from './parcel.ts';

export interface Found {
  readonly parcel: Parcel;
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
const LINK = /#\/character\/receive\/([\w-]*)/;

export function parcelErrorText(error: unknown, lang: Language, spells: SpellSource): string {
  if (!(error instanceof ParcelError)) return errorText(error, lang, spells);
  const { faults } = transferMessages[lang];
  return error.fault === 'too-large' ? faults[error.fault](PARCEL_MEGABYTES) : faults[error.fault];
}

async function readOurs(text: () => Promise<string>, lang: Language, spells: SpellSource): Promise<Reading> {
  try {
    return { ...NOTHING_READ, found: [{ parcel: readParcel(await text()), unread: [] }] };
  } catch (error) {
    return { ...NOTHING_READ, problems: [parcelErrorText(error, lang, spells)] };
  }
}

export function readLink(data: string, lang: Language, spells: SpellSource): Promise<Reading> {
  return readOurs(() => unsqueeze(data), lang, spells);
}

async function readForeign(source: string | File, lang: Language, spells: SpellSource): Promise<Reading> {
  const { IMPORT_LIMITS, ImportError, importCharacters, importErrorText, unreadText } = await import(
    '../../../import/index.ts'
  );
  const { TEXT } = await import('../../../import/text/index.ts');
  try {
    if (typeof source !== 'string' && source.size > IMPORT_LIMITS.fileBytes)
      throw new ImportError({ code: 'too-large', megabytes: IMPORT_LIMITS.fileBytes / 2 ** 20 });
    const input = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
    const { creatures, unread } = importCharacters(input, spells);
    const names = new Set(creatures.map(({ name }) => name));
    // On a character's own card, its name would only be repeated.
    const about = (name: string | undefined): string[] =>
      unread.flatMap((entry) => (entry.creature === name ? capital(TEXT[lang].unread[entry.code](entry)) : []));
    return {
      found: creatures.map((creature) => ({
        parcel: { creature, spells: [], notes: [], yesterday: {}, standing: {} },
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
    // No more is read than it takes to pass the limit, at four bytes a character.
    const text = (): Promise<string> => blob.slice(0, 4 * PARCEL_MEGABYTES * 2 ** 20 + 1).text();
    const link = typeof source === 'string' ? LINK.exec(source)?.[1] : undefined;
    if (link !== undefined) return await readLink(link, lang, spells);
    if ((await blob.slice(0, OPENING).text()).includes(PARCEL_FORMAT)) return await readOurs(text, lang, spells);
    return await readForeign(source, lang, spells);
  } catch (error) {
    return { ...NOTHING_READ, problems: [errorText(error, lang, spells)] };
  }
}
