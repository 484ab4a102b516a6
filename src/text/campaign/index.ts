import type { Language } from '../../rules/vocabulary.ts';
import { en } from './en.ts';
import type { Fault } from './fault.ts';
import { fr } from './fr.ts';

const WORDS = { en, fr };

export const UNREADABLE_STEP: Readonly<Record<Language, string>> = { en: 'Unreadable step', fr: 'Étape illisible' };

/** Why a campaign cannot be read or changed, and what to do. It does not name the file. */
export function faultText(fault: Fault, lang: Language): string {
  return (WORDS[lang][fault.code] as (fault: Fault) => string)(fault);
}
