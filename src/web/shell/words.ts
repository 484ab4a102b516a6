import type { Language } from '../../engine/index.ts';
import { useLang } from './settings.ts';

/** One table for each feature: see src/locales/en/app. */
export type AppWords = typeof import('../../locales/en/app/index.ts');

const loaded = new Map<Language, AppWords>();

/** The app switches to a language only once this has resolved. */
export async function loadWords(lang: Language): Promise<void> {
  loaded.set(lang, await import(`../../locales/${lang}/app/index.ts`));
}

export function wordsIn(lang: Language): AppWords {
  return loaded.get(lang) as AppWords;
}

export function useWords(): AppWords {
  return wordsIn(useLang());
}
