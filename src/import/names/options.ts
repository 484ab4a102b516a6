import { type OptionKind, type SpellSource, toId } from '../../engine/index.ts';
import { withNotes } from '../phrases.ts';
import { indexNames, keyOf } from './key.ts';

/** Older translations, and the adjectives that French blocks use for nouns. */
const ALIASES: Readonly<Partial<Record<OptionKind, Readonly<Record<string, string>>>>> = {
  domain: {
    ténèbres: 'darkness',
    tromperie: 'trickery',
    plantes: 'plant',
    végétal: 'plant',
    temps: 'weather',
    soins: 'healing',
  },
  bloodline: { arcanique: 'arcane', fée: 'fey', destin: 'destined', dragon: 'draconic' },
  'bloodrager-bloodline': { arcanique: 'arcane', fée: 'fey', destin: 'destined', dragon: 'draconic' },
  mystery: { ossements: 'bones', combat: 'battle' },
};
const KIND_WORDS =
  /\b(?:(?:sub|sous-)?domaine?|bloodline|lignage|mystery|myst[eè]re|patron|spirit(?!s)|discipline)\b/gi;

const indexes = new WeakMap<object, ReadonlyMap<string, string>>();

/** A domain, a bloodline or the like. In "Evil (Devil subdomain)" the subdomain wins. `held` are the caster's domains so far. */
export function findOption(
  text: string,
  kind: OptionKind,
  spells: SpellSource,
  held: readonly string[] = [],
): string | undefined {
  const { name, notes } = withNotes(text.replace(KIND_WORDS, ' ').replace(/(\p{Ll})[A-Z]{2,4}\b/gu, '$1'));
  const options = spells.options?.(kind);
  if (!options) return toId(name) || undefined;
  const index =
    indexes.get(options) ??
    indexNames(
      options.map((option) => [option.id, option]),
      ALIASES[kind],
    );
  indexes.set(options, index);
  const find = (words: string): string | undefined => index.get(keyOf(words));
  const main = find(name);
  const refined = notes.flatMap((note) => [find(`${note} ${name}`), find(`${name} ${note}`), find(note)]);
  const child = refined.find((id) => id && (!main || options.find((option) => option.id === id)?.parent === main));
  // "Demon" is a subdomain of both Chaos and Evil, with the same spells of its own.
  const namesakes = options.filter(
    (option) => option.parent && Object.values(option.name).some((own) => keyOf(withNotes(own).name) === keyOf(name)),
  );
  return child ?? main ?? (namesakes.find(({ parent = '' }) => held.includes(parent)) ?? namesakes[0])?.id;
}
