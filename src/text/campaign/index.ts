import type { Language } from '../../engine/vocabulary.ts';
import { en } from '../../locales/en/campaign.ts';
import { fr } from '../../locales/fr/campaign.ts';
import type { Fault, JournalWords } from './fault.ts';

const WORDS = { en, fr };

export function journalWords(lang: Language): JournalWords {
  return WORDS[lang];
}

/** Why a campaign cannot be read or changed, and what to do. It does not name the file. */
export function faultText(fault: Fault, lang: Language): string {
  return (WORDS[lang][fault.code] as (fault: Fault) => string)(fault);
}
