import options from '../../data/options.json' with { type: 'json' };
import type { ClassOption, NameMatch, OptionKind, SpellSource } from '../rules/spell/source.ts';
import type { Spell } from '../rules/spell/spell.ts';
import type { Language } from '../rules/vocabulary.ts';
import { findByName } from './find.ts';
import { bestLines } from './rank.ts';
import { KEYS, linesWithKey, spellAt } from './store.ts';

/** A bot that runs for months is sent names without end. */
const MOST_REMEMBERED_NAMES = 10_000;
const MOST_SUGGESTIONS = 5;

const byId = new Map<string, Spell>();
const matches = {
  en: new Map<string, NameMatch>(),
  fr: new Map<string, NameMatch>(),
  any: new Map<string, NameMatch>(),
};
let everySpell: readonly Spell[] | undefined;

/** Every published spell. */
export const catalogue: Required<SpellSource> = {
  get(id: string): Spell | undefined {
    let spell = byId.get(id);
    if (spell) return spell;
    spell = linesWithKey(id)
      .map(spellAt)
      .find((candidate) => candidate.id === id);
    if (spell) byId.set(id, spell);
    return spell;
  },

  find(name: string, lang?: Language): NameMatch {
    const remembered = matches[lang ?? 'any'];
    let match = remembered.get(name);
    if (match) return match;
    match = findByName(name, lang);
    if (remembered.size >= MOST_REMEMBERED_NAMES) remembered.clear();
    if (match.kind !== 'unknown') remembered.set(name, match);
    return match;
  },

  nearest(name: string): readonly Spell[] {
    return bestLines(KEYS, name, MOST_SUGGESTIONS).map(spellAt);
  },

  all(): readonly Spell[] {
    everySpell ??= Object.freeze(KEYS.map((_, line) => spellAt(line)));
    return everySpell;
  },

  options(kind: OptionKind): readonly ClassOption[] {
    return options[kind];
  },
};
