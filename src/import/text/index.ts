import type { Language } from '../../engine/index.ts';
import { en, type ImportText } from '../../locales/en/import.ts';
import { fr } from '../../locales/fr/import.ts';
import type { ImportError } from '../error.ts';
import type { Unread } from '../unread.ts';

export const TEXT: Readonly<Record<Language, ImportText>> = { en, fr };

/** One line, which starts with the creature's name. */
export function unreadText(entry: Unread, lang: Language): string {
  return TEXT[lang].about(entry.creature, TEXT[lang].unread[entry.code](entry));
}

export function importErrorText(error: ImportError, lang: Language): string {
  return TEXT[lang].problem(error.problem);
}
