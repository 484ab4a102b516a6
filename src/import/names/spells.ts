import { typosIn } from '../../catalogue/typos.ts';
import type { NameLanguage, Spell, SpellSource } from '../../engine/index.ts';
import { LONGEST_ENTRY, QUALIFIER, withNotes } from '../phrases.ts';
import { FORMER_NAMES } from './former-names.ts';
import { keyOf, keyWords } from './key.ts';
import { findMetamagic, takeMetamagic } from './metamagic.ts';

export interface SpellMatch {
  readonly spell: Spell;
  readonly metamagic: readonly string[];
  /** Marked as a domain or school spell. */
  readonly marked: boolean;
  /** The name is not quite the spell's. */
  readonly near: boolean;
}

export interface SpellContext {
  readonly spells: SpellSource;
  readonly lang: NameLanguage;
  /**
   * What makes a near match safe: that the list could hold the spell where it stands, or else `spelling`, for a long
   * name that is one letter off. Left out, there is no near match.
   */
  readonly fits?: 'spelling' | ((spell: Spell, metamagic: readonly string[]) => boolean);
}

interface Keyed {
  readonly spell: Spell;
  readonly key: string;
}

interface Index {
  readonly byKey: ReadonlyMap<string, readonly Spell[]>;
  readonly names: Readonly<Record<NameLanguage, readonly Keyed[]>>;
}

const indexes = new WeakMap<SpellSource, Index>();

function indexOf(spells: SpellSource): Index {
  let index = indexes.get(spells);
  if (!index) {
    const keyed = (lang: NameLanguage): Keyed[] =>
      spells.all().map((spell) => ({ spell, key: keyOf(spell.name[lang] ?? spell.name.en) }));
    const names = { en: keyed('en'), fr: keyed('fr') };
    const byKey = new Map<string, Spell[]>();
    for (const { spell, key } of [...names.en, ...names.fr])
      byKey.set(key, [...new Set([...(byKey.get(key) ?? []), spell])]);
    index = { byKey, names };
    indexes.set(spells, index);
  }
  return index;
}

function onlyOne(candidates: readonly Spell[], fits: (spell: Spell) => boolean): Spell | undefined {
  const left = candidates.length > 1 ? candidates.filter(fits) : candidates;
  return left.length === 1 ? left[0] : undefined;
}

/** The same name, give or take its articles, plurals and spaces. */
function sameName(name: string, { spells, lang }: SpellContext, fits: (spell: Spell) => boolean): Spell | undefined {
  const namesakes = indexOf(spells).byKey.get(keyOf(name)) ?? [];
  if (namesakes.length === 1) return namesakes[0];
  const match = spells.find(name, lang);
  if (match.kind === 'found') return match.spell;
  return onlyOne(match.kind === 'ambiguous' ? match.spells : namesakes, fits);
}

const GREATER = /\b(?:superieure?|majeure?|amelioree?)\b/;
const LONGEST_KEY = 80;
const SHORTEST_DESCRIPTION = 20;

/** A slip of the pen, an older translation, or a name with words added: only ever a spell that fits the list. */
function nearName(name: string, context: SpellContext, fits: (spell: Spell) => boolean): Spell | undefined {
  const { spells, lang } = context;
  const strict = context.fits === 'spelling';
  const words = keyWords(name);
  const key = words.join('');
  const former = spells.get(FORMER_NAMES.get(key) ?? '');
  if (former) return former;
  const { byKey, names } = indexOf(spells);
  const reworded = words.join(' ').replace(GREATER, 'supreme').replace('masse', 'groupe').replaceAll(' ', '');
  const same = byKey.get(reworded)?.find(fits);
  if (same) return same;

  if (key.length >= (strict ? 9 : 5) && key.length <= LONGEST_KEY) {
    const allowed = strict || key.length < 9 ? 1 : key.length < 16 ? 2 : 3;
    const slips = names[lang]
      .filter((other) => Math.abs(other.key.length - key.length) <= allowed && typosIn(key, other.key) < Infinity)
      .map((other) => ({ spell: other.spell, count: Math.max(typosIn(key, other.key), typosIn(other.key, key)) }))
      .filter(({ spell, count }) => Math.floor(count) <= allowed && fits(spell))
      .sort((a, b) => a.count - b.count);
    if (slips[0] && slips[0].count !== slips[1]?.count) return slips[0].spell;
  }
  if (strict) return undefined;
  // A description may follow the name, and starts with a capital.
  for (const { index } of [...name.matchAll(/ \p{Lu}/gu)].slice(0, 3).reverse()) {
    const start = byKey.get(keyOf(name.slice(0, index)))?.find(fits);
    if (start && name.length - index > SHORTEST_DESCRIPTION) return start;
  }
  const longer = names[lang].filter((other) => key.length >= 6 && other.key.startsWith(key) && fits(other.spell));
  return longer.length === 1 ? longer[0]?.spell : undefined;
}

/** Superscripts end up glued to the name: "fireballD", "sparkAPG", "summon monster IID". */
const SPECIAL_MARK = /^[DS]$|^D[A-Z]{2,}$|^(?:APG|UM|UC|ACG|ARG|OA|M)D$/;

function withoutMarks(name: string): { bare: string; marked: boolean } {
  const clean = name.replace(/[*†‡+^]|\.$|^constant ?:| D[CD] ?\d+$/gi, '').trim();
  const [, start, numeral = '', marks = ''] =
    /^(.*\p{Ll})( (?:IX|IV|V?I{1,3}|V))?((?: ?[A-Z]){0,12})$/u.exec(clean) ?? [];
  return { bare: start ? start + numeral : clean, marked: marks.split(' ').some((mark) => SPECIAL_MARK.test(mark)) };
}

const MOST_FEATS = 4;

/** The spell and the metamagic in an entry such as "quickened true strikeD (2, DC 16)". */
export function findSpell(text: string, context: SpellContext): SpellMatch | undefined {
  const { name, notes } = withNotes(text.slice(0, LONGEST_ENTRY).replaceAll('’', "'"));
  const { bare, marked } = withoutMarks(name);
  const { fits } = context;
  const readings = [{ name: bare, metamagic: notes.flatMap((note) => findMetamagic(note) ?? []) }];
  const attempt = (find: typeof sameName, reading: (typeof readings)[number]): SpellMatch | undefined => {
    const spell = find(
      reading.name,
      context,
      (other) => fits === 'spelling' || (fits?.(other, reading.metamagic) ?? false),
    );
    const isMarked = marked || notes.some((note) => /^(?:D|domaine?)$/i.test(note));
    return spell && { spell, metamagic: [...new Set(reading.metamagic)], marked: isMarked, near: find === nearName };
  };
  // "Dispel magic (greater)" is another spell than dispel magic.
  const qualifier = notes.find((note) => QUALIFIER.test(note));
  if (qualifier) readings[0] = { name: `${bare} ${qualifier}`, metamagic: readings[0]?.metamagic ?? [] };

  for (const reading of readings) {
    const match = attempt(sameName, reading);
    if (match) return match;
    const taken = readings.length <= MOST_FEATS && takeMetamagic(reading.name);
    if (taken) readings.push({ name: withoutMarks(taken.rest).bare, metamagic: [...reading.metamagic, taken.feat] });
  }
  // With no capitals to tell it by, the mark of a domain spell is one letter too many.
  const isOneCase = name === name.toLowerCase() || name === name.toUpperCase();
  for (const reading of isOneCase && /d$/i.test(bare) ? readings : []) {
    const match = attempt(sameName, { ...reading, name: reading.name.slice(0, -1) });
    if (match) return { ...match, marked: true };
  }
  for (const reading of fits ? readings.reverse() : []) {
    const match = attempt(nearName, reading);
    if (match) return match;
  }
  return undefined;
}
