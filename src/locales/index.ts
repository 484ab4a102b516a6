import * as languages from './languages.ts';

export type Language = keyof typeof languages;
export type Words = typeof languages.en;

/** Every word but those of the app and of the command. What a language lacks is a compile error. */
export const WORDS: Readonly<Record<Language, Words>> = languages;
export const LANGUAGES = Object.keys(WORDS) as readonly Language[];
