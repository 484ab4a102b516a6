import { spellAtTable } from '../rules/spell/look-up.ts';
import type { SpellSource } from '../rules/spell/source.ts';
import type { Spell } from '../rules/spell/spell.ts';
import { EMPTY_STATE, type State } from '../rules/state/state.ts';
import type { Language } from '../rules/vocabulary.ts';
import { en } from './en/index.ts';
import { fr } from './fr/index.ts';
import { createNames, type Names, UNITS } from './names.ts';

const MESSAGES = { en, fr };

/** A language's messages and units, with the names of one table. */
export interface Voice extends Readonly<typeof en> {
  readonly lang: Language;
  readonly units: typeof UNITS.en;
  readonly name: Names;
  readonly state: State | undefined;
  spell(id: string): Spell | undefined;
}

export function createVoice(lang: Language, spells: SpellSource, state?: State): Voice {
  const spell = (id: string): Spell | undefined => spellAtTable(state ?? EMPTY_STATE, spells, id);
  return { ...MESSAGES[lang], lang, units: UNITS[lang], name: createNames(lang, spells, state), state, spell };
}
