import { findClass } from '../names/classes.ts';
import { findSize, findType, subtypeId } from '../names/creatures.ts';
import type { ParsedClass, ParsedCreature } from '../parsed.ts';
import { withNotes } from '../phrases.ts';
import { ALIGNMENT } from './blocks.ts';

const NOT_ABOUT_CLASSES = /^(?:source|(?:CR|FP|XP|PX)(?![a-zé])|[\d ,.]+(?:XP|PX)$|origine|homeland)/i;
const SIZE = /\b(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)\b/;
const TYPE_WORD =
  '(?:aberration|animal|construct|dragon|fey|humanoid|magical|monstrous|ooze|outsider|plant|undead|vermin)';
const ENGLISH_TYPE = new RegExp(
  String.raw`(?:\b(?:[LNC][GNE]|N|any alignment) ${SIZE.source}|${SIZE.source} ${TYPE_WORD}(?![^\d]*\b[LNC][GNE]? ${SIZE.source})).*`,
  'i',
);
const FRENCH_TYPE = /\bde taille \p{L}+/iu;
const FRENCH_NATURE =
  /(?:aberration|animal|(?:cr[eé]ature|b[eê]te) \p{L}+|dragon|f[eé]e|humano[iï]de(?: monstrueux)?|vase|ext[eé]rieure?|plante|morte?[ -]?vivante?|vermine)s?,? ?(?:\([^()]*\) ?,? ?)?(?:(?:de )?taille ((?:tr[eè]s )?\p{L}+)|(?=(?:T?[PG]|M), ?[LNC]))(?: ?\([^()\d]*\))?/iu;
const DEITY =
  /(?:cleric|priest|paladin|inquisitor|pr[eê]tre(?:sse)?|inquisit\p{L}+)(?: \d+)? (?:of |de |d')([\p{L}' -]{2,40}?)(?= ?[\d,(/]|$)/iu;
const FRENCH_ALIGNMENTS: Readonly<Record<string, string>> = { B: 'G', M: 'E' };

/** "Humain roublard 3/barde (archéologue) 4": each level closes the words of one class. */
function classesIn(text: string): ParsedClass[] {
  const withoutBooks = text
    .replace(/\([^()]*\d[^()]*\)/g, ' ')
    .replace(/\b(?:de )?(?:niveau|niv\.?|level) (?=\d)/gi, '');
  const levelled = [...withoutBooks.matchAll(/([^\d]+)(\d{1,2})(?!\d)(?:e|er|[eè]me)?( ?\([^()]*\))?/g)].map(
    ([, words = '', level, aside = '']) => ({
      text: `${words}${aside}`.replace(/^[ /,]+/, '').trim(),
      level: Number(level),
    }),
  );
  if (levelled.length > 0) return levelled;
  return findClass(withoutBooks) ? [{ text: withoutBooks }] : [];
}

/** "NE Large magical beast (aquatic)", "Extérieur (diable, Loi) de taille M, LM". */
function natureOf(line: string, header: string): ParsedCreature['figures'] {
  // A long list of subtypes may be wrapped over several lines.
  const french = FRENCH_NATURE.exec(header);
  const { name, notes } = withNotes(
    french?.[0] ?? /^[^(]*(?:\([^()]*\)?)?/.exec(line.replace(/ ?de taille.*/, ''))?.[0] ?? '',
  );
  const size = french
    ? (french[1] ?? /(T?[PG]|M), ?[LNC]/.exec(header)?.[1])
    : (new RegExp(SIZE, 'i').exec(name)?.[0] ?? /taille (\p{L}+)/iu.exec(line)?.[1]);
  return {
    size: findSize(size ?? ''),
    type: findType(name),
    subtypes: notes.filter((note) => !/(^| )\d/.test(note)).map(subtypeId),
  };
}

/** The lines between the title and Init. */
export function readHeader(
  lines: readonly string[],
): Pick<ParsedCreature, 'classes' | 'alignment' | 'deity' | 'figures'> {
  const own = lines
    .filter((line) => !NOT_ABOUT_CLASSES.test(line))
    .join('\n')
    .slice(0, 1000);
  const text = own.replaceAll('\n', ' ');
  const type = ENGLISH_TYPE.exec(text)?.[0] ?? own.split('\n').find((line) => FRENCH_TYPE.test(line)) ?? '';
  const alignment = (ALIGNMENT.exec(type) ?? ALIGNMENT.exec(text) ?? ALIGNMENT.exec(type.toUpperCase()))?.[1];
  return {
    classes: classesIn(text.replace(ENGLISH_TYPE, '')),
    alignment: alignment?.replace(/[BM]/, (letter) => FRENCH_ALIGNMENTS[letter] as string),
    deity: DEITY.exec(text)?.[1]?.replace(/^./, (letter) => letter.toUpperCase()),
    figures: natureOf(type, text),
  };
}

const CASTS_AS = [
  /spells as (?:if (?:\w+ ){1,2})?(?:an? )?(?<level>\d{1,2})\w{0,2}[ —-]?level (?<text>\w+)/i,
  /sorts (?:\w+ )?comme (?:une?|des) (?<text>[a-zà-ÿ]{1,20})[^.\d]{0,60}niveau (?<level>\d{1,2})/i,
];

export function readCastsAs(text: string): ParsedClass | undefined {
  const found = CASTS_AS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  return found && { text: found.text as string, level: Number(found.level) };
}
