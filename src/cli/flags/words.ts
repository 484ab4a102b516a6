import { fold, wordFinder } from '../../engine/index.ts';
import { LANGUAGES, type Language, WORDS } from '../../locales/index.ts';
import { entry } from '../../text/messages.ts';
import { createNames } from '../../text/names.ts';

const PROPER_NAMES = ['class', 'feat', 'school', 'abilityShort'] as const;
/** Any word of these labels will do, if only one has it: "défensive", "sans emplacements". */
const LABELS = [
  'ruleSet',
  'distraction',
  'condition',
  'component',
  'mishap',
  'statistic',
  'bonusType',
  'descriptor',
  'itemKind',
  'damageType',
  'creatureType',
  'size',
  'immunity',
  'targetOutcome',
] as const;

const singular = (label: string): string => ` ${fold(label)} `.replaceAll('s ', ' ');

function labelledWord(words: readonly string[], typed: string, lang: Language): string | undefined {
  const names = createNames(lang);
  const wanted = singular(typed);
  const labelsOf = (word: string, lists: readonly (typeof PROPER_NAMES | typeof LABELS)[number][]): string[] =>
    lists
      .map((list) => names[list](word))
      .filter((label) => label !== word)
      .map(singular);
  const exact =
    words.find((word) => labelsOf(word, [...PROPER_NAMES, ...LABELS]).includes(wanted)) ??
    words.find((word) => fold(entry(WORDS[lang].steps.changes.values, word) ?? word) === fold(typed));
  if (exact || typed.length < 4) return exact;
  const [near, rival] = words.filter((word) => labelsOf(word, LABELS).some((label) => label.includes(wanted)));
  return rival ? undefined : near;
}

/** The word of a closed list that someone means, in any language. "empower" is `empower-spell`. */
export async function meantWord(words: readonly string[], typed: string): Promise<string | undefined> {
  const find = wordFinder(words);
  const found =
    find(typed) ??
    find(`${typed}-spell`) ??
    LANGUAGES.filter((lang) => lang !== 'en')
      .map((lang) => labelledWord(words, typed, lang))
      .find(Boolean);
  if (found || /[^\p{L}\p{M} ]/u.test(typed) || !(find('wizard') ?? find('evocation'))) return found;
  // "Magicienne", "evoker": the importer knows how people name their characters.
  const { findClass, findSchool } = await import('../../import/names/classes.ts');
  return find(findClass(typed) ?? '') ?? find(findSchool(typed) ?? '');
}
