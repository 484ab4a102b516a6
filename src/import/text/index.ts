import type { Language } from '../../engine/index.ts';
import { WORDS } from '../../locales/index.ts';
import type { ImportError } from '../error.ts';
import type { Unread } from '../unread.ts';

/** One line, which starts with the creature's name. */
export function unreadText(entry: Unread, lang: Language): string {
  return WORDS[lang].importer.about(entry.creature, WORDS[lang].importer.unread[entry.code](entry));
}

export function importErrorText(error: ImportError, lang: Language): string {
  return WORDS[lang].importer.problem(error.problem);
}
