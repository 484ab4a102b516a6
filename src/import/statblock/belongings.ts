import { findMetamagic } from '../names/metamagic.ts';
import type { Gear, ParsedCreature } from '../parsed.ts';
import { LONGEST_ENTRY, QUALIFIER, splitItems, splitNames, withNotes } from '../phrases.ts';

const INNER_LABEL = /(?:^|[;.] ?)(?:other gear|gear|(?:autres? )?[eé]quipements?(?: divers)?)\b ?:?/gi;
const NOUN = '(potion|parchemin|baguette|huile|scroll|wand|oil)';
const HOLDER = new RegExp(
  `^(?:\\d+ |an? |une? )?(?:(?:arcane|divine) )?${NOUN}(s?)(?: (?:divin|profane)s?)?(?: of | ?: ?| de | du | d')`,
  'i',
);
/** "potions (fly, blur)", "lesser metamagic rods (extend, silent)", "pearls of power (1st, 2nd)". */
const BRACKETED = new RegExp(
  `^(?:\\d+ )?(?:${NOUN}s?|(.*\\b(?:rods|sceptres|pearls|perles)\\b[^(]*?)) ?[([](.*)[)\\]]$`,
  'i',
);
const BOOK = /^(?:spellbook|formula book|grimoire|livre de (?:sorts|formules))s? ?[(:](.*?)\)?$/i;

/** Hero Lab inverts names: "Metamagic Rod, Extend, Lesser", "Pearl of Power, 1st Level", "Shield, Heavy Steel". */
function isTail(item: string, before: string): boolean {
  const { name } = withNotes(item);
  if (/\brod\b/i.test(before) && findMetamagic(name)) return true;
  if (/shield$/i.test(before)) return /^(?:(?:heavy|light) (?:steel|wooden)|tower)$/i.test(name);
  return QUALIFIER.test(item) || (/^pearl/i.test(before) && /^\d\w\w(?: level)?$/i.test(name));
}

function unbracketed(item: string): string[] {
  const [, noun, kind, inside = ''] = (item.length <= LONGEST_ENTRY && BRACKETED.exec(item)) || [];
  const parts = splitItems(inside.replace(/ (?:and|et) /g, ', '));
  if (noun && /\p{L}{3}/u.test(inside)) return parts.map((part) => `${noun} of ${part}`);
  const isList =
    parts.length > 1 &&
    parts.every((part) => findMetamagic(part) || /\d(?:st|nd|rd|th|er|e)\b|(?:niveau|level) \d/.test(part));
  return kind && isList ? parts.map((part) => `${kind} ${part}`) : [item];
}

/** A list goes on without repeating its noun: "scrolls of fly (2), web", "potions de vol, de flou et d'invisibilité". */
function withNouns(items: readonly string[]): Gear[] {
  let noun: string | undefined;
  return items.flatMap((item): Gear[] => {
    const text = item.replace(/^(?:and|et) /i, '');
    const [, own, plural] = HOLDER.exec(text) ?? [];
    const goesOn = !own && noun !== undefined && /^(?:of |de |du |d')/i.test(text);
    if (own) noun = plural ? own : undefined;
    if (!own && !goesOn) return [{ text, listedUnder: noun }];
    const parts = text.split(/ et (?=de |d')| and (?=of )/i);
    return parts.map((part, rank) => ({ text: goesOn || rank > 0 ? `${own ?? noun} ${part}` : part }));
  });
}

export function readGear(contents: readonly string[]): Gear[] {
  return contents.flatMap((content) => {
    // "Treasure NPC gear (wand of fly, ...)" holds its list in brackets.
    const treasure = /^(?:NPC gear|standard|double|triple|normal|[eé]quipement de PNJ) ?\((.*?)\)?$/i.exec(
      content,
    )?.[1];
    const groups = (treasure ?? content).replace(INNER_LABEL, ';').split(/;(?![^()]{0,2000}\))/);
    return groups.flatMap((group) => withNouns(splitNames(group, isTail).flatMap(unbracketed)));
  });
}

/** "contains all prepared spells plus all 0-level spells; 1st—grease, sleep; 2nd—web". */
export function readBook(contents: readonly string[], gear: readonly Gear[]): ParsedCreature['book'] {
  const text = [...contents, ...gear.flatMap((item) => BOOK.exec(item.text)?.[1] ?? [])].join('; ');
  if (!text) return undefined;
  const general = /\b(?:all|prepared|contains?|tous|pr[eé]par[eé]s|contient)\b/i;
  const spells = splitItems(text.replace(/^\((.*)\)$/, '$1').replace(/\b(?:plus|ainsi que)\b/gi, ','))
    .map((item) => withNotes(item).name.replace(/^(?:and|et) |^\d\p{L}{0,3} ?[—:-] ?/iu, ''))
    .filter((item) => item && !general.test(item))
    .map((item) => ({ text: item, copies: 0 }));
  return {
    spells,
    allCantrips: /all (?:0[ —-]?level|cantrips)|tous les (?:sorts de niveau 0|tours de magie)/i.test(text),
  };
}
