import { fold, type Name } from '../../engine/index.ts';

const SMALL_WORDS = /\b(?:d|l|de|du|des|la|le|les|a|au|aux|en|of|the)\b/g;

/** The words that tell one name from another: no article, no plural. */
export function keyWords(name: string): string[] {
  const spelt = name.replace(/\b([dl])['’]/gi, '$1 ').replace(' & ', ' and ');
  return fold(spelt.replace(/ vs\.? /i, ' against '))
    .replace(SMALL_WORDS, '')
    .replace(/([a-z]{3})[sx]\b/g, '$1')
    .split(' ')
    .filter(Boolean);
}

/** Without spaces either, since a PDF breaks words at hyphens and ligatures. */
export function keyOf(name: string): string {
  return keyWords(name).join('');
}

/** Ids by the key of each of their names. The first to claim a key keeps it. */
export function indexNames(
  table: Iterable<readonly [string, { readonly name: Name }]>,
  aliases: Readonly<Record<string, string>> = {},
): ReadonlyMap<string, string> {
  const names = [...table].flatMap(([id, { name }]) => [id, name.en, name.fr].map((text) => [text, id] as const));
  return new Map([...names, ...Object.entries(aliases)].reverse().map(([text, id]) => [keyOf(text), id]));
}

/** Ids by the key of each of the words listed for them. */
export function indexWords<Id extends string>(table: Readonly<Record<Id, readonly string[]>>): ReadonlyMap<string, Id> {
  return new Map((Object.keys(table) as Id[]).flatMap((id) => table[id].map((word) => [keyOf(word), id] as const)));
}

const MOST_WORDS = 7;

/** The ids named in a phrase, left to right. The longest name wins: an "arcane archer" is no mere archer. */
export function namedIn(phrase: string, index: ReadonlyMap<string, string>): string[] {
  const words = keyWords(phrase);
  const ids: string[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(words.length, start + MOST_WORDS); end > start; end--) {
      const id = index.get(words.slice(start, end).join(''));
      if (id === undefined) continue;
      ids.push(id);
      start = end - 1;
      break;
    }
  }
  return ids;
}
