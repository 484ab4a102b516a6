import type { Gear, ParsedCreature } from '../parsed.ts';
import { splitItems, withNotes } from '../phrases.ts';

const INNER_LABEL = /(?:^|[;.] ?)(?:other gear|gear|(?:autres? )?[eé]quipements?(?: divers)?)\b ?:?/gi;
const SEVERAL = /^(?:\d+ )?(potion|parchemin|baguette|huile|scroll|wand|oil)s (?:of |de |d')/i;
const BOOK = /^(?:spellbook|formula book|grimoire|livre de (?:sorts|formules))s? ?[(:](.*?)\)?$/i;

/** French lists go on without repeating the noun: "potions de vol, de flou et d'invisibilité". */
function spelledOut(items: readonly string[]): string[] {
  let noun: string | undefined;
  return items.flatMap((item) => {
    const goesOn = noun !== undefined && /^(?:et )?(?:de |d')/i.test(item);
    if (!goesOn) noun = SEVERAL.exec(item)?.[1];
    if (noun === undefined) return [item];
    const parts = item.replace(/^et /i, '').split(/ et (?=de |d')/i);
    return parts.map((part, rank) => (goesOn || rank > 0 ? `${noun} ${part}` : part));
  });
}

export function readGear(contents: readonly string[]): Gear[] {
  const items = contents.flatMap((content) => {
    // "Treasure NPC gear (wand of fly, ...)" holds its list in brackets.
    const treasure = /^(?:NPC gear|standard|double|triple|normal|[eé]quipement de PNJ) ?\((.*?)\)?$/i.exec(
      content,
    )?.[1];
    return splitItems((treasure ?? content).replace(INNER_LABEL, ','));
  });
  return spelledOut(items).map((text) => ({ text }));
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
