import type { Language } from '../../engine/index.ts';
import { WORDS } from '../../locales/index.ts';
import type { Fault, JournalWords } from './fault.ts';

export function journalWords(lang: Language): JournalWords {
  return WORDS[lang].campaign;
}

/** Why a campaign cannot be read or changed, and what to do. It does not name the file. */
export function faultText(fault: Fault, lang: Language): string {
  return (WORDS[lang].campaign[fault.code] as (fault: Fault) => string)(fault);
}
