import { spellAtTable } from '../engine/spell/look-up.ts';
import type { SpellSource } from '../engine/spell/source.ts';
import type { Spell } from '../engine/spell/spell.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import type { Language } from '../engine/vocabulary.ts';
import { en } from '../locales/en/index.ts';
import { fr } from '../locales/fr/index.ts';
import { createNames, type Names, UNITS } from './names.ts';

const MESSAGES = { en, fr };

/** A language's messages and units, with the names of one table. */
export interface Locale extends Readonly<typeof en> {
  readonly lang: Language;
  readonly units: typeof UNITS.en;
  readonly name: Names;
  readonly state: State | undefined;
  spell(id: string): Spell | undefined;
}

export function createLocale(lang: Language, spells: SpellSource, state?: State): Locale {
  const spell = (id: string): Spell | undefined => spellAtTable(state ?? EMPTY_STATE, spells, id);
  return { ...MESSAGES[lang], lang, units: UNITS[lang], name: createNames(lang, spells, state), state, spell };
}
