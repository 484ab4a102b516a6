import {
  type Language,
  NAME_LANGUAGES,
  type NameLanguage,
  type Names,
  nameIn,
  namesIn,
  type Spell,
  type SpellSource,
  type State,
} from '../engine/index.ts';
import { WORDS } from '../locales/index.ts';

export function createNames(lang: Language, spells?: SpellSource, state?: State): Names {
  const names = namesIn(lang, WORDS[lang], spells, state);
  const { source } = names;
  // The temporary hit points that the table gives are an effect of no spell.
  return Object.assign(names, { source: (id: string) => (id === 'temporary-hp' ? names.operation(id) : source(id)) });
}

/** Of the two that spells are named in, the one that a reader of `lang` is not shown first. */
export function otherLanguage(lang: Language): NameLanguage {
  return NAME_LANGUAGES.find((other) => other !== (NAME_LANGUAGES.find((own) => own === lang) ?? 'en')) ?? 'en';
}

export function otherNameOf({ name }: Pick<Spell, 'name'>, lang: Language): string | undefined {
  const other = otherLanguage(lang);
  return nameIn(name, other) === nameIn(name, lang) ? undefined : WORDS[other].units.typeset(nameIn(name, other));
}
