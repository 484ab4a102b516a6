import { METAMAGIC } from '../../engine/index.ts';
import { keyWords } from './key.ts';

/** What is said of the spell, where the feat's name does not give it. */
const ADJECTIVES: Readonly<Record<string, readonly string[]>> = {
  'empower-spell': ['empow', 'empowered', "extension d'eff et"],
  'enlarge-spell': ['enlar', 'enlarged'],
  'extend-spell': ['exten', 'extended', 'prolongé', 'prolongée', 'durée étendue'],
  'heighten-spell': ['heigh', 'heightened', 'intensité augmentée'],
  'maximize-spell': ['maxim', 'maximized', 'maximised', 'quintessence', 'maximisé', 'maximisée'],
  'quicken-spell': ['quick', 'quickened', 'accéléré', 'accélérée', 'rapide'],
  'silent-spell': ['silen', 'silenced', 'silencieux', 'silencieuse'],
  'still-spell': ['stilled', 'statique'],
  'widen-spell': ['widened', 'extension de zone'],
};

function wordsFor(id: string, name: string): string[] {
  return [name, name.replace(/^Sort | Spell$/, ''), ...(ADJECTIVES[id] ?? [])];
}

const INDEX = new Map(
  Object.entries(METAMAGIC).flatMap(([id, { name }]) =>
    [name.en, name.fr].flatMap((text) => wordsFor(id, text)).map((text) => [keyWords(text).join(''), id]),
  ),
);

/** The feat in "quickened", "Extend" or "à incantation rapide". */
export function findMetamagic(text: string): string | undefined {
  return INDEX.get(
    keyWords(text)
      .filter((word) => word !== 'avec')
      .join(''),
  );
}

const MOST_WORDS = 6;

/** Takes one feat off either end of a spell's name: English puts it first, French and Hero Lab last. */
export function takeMetamagic(name: string): { feat: string; rest: string } | undefined {
  const words = name.split(' ');
  for (let count = Math.min(MOST_WORDS, words.length - 1); count > 0; count--) {
    const last = findMetamagic(words.slice(-count).join(' '));
    if (last)
      return {
        feat: last,
        rest: words
          .slice(0, -count)
          .join(' ')
          .replace(/,$| et$/, ''),
      };
    const first = findMetamagic(words.slice(0, count).join(' '));
    if (first)
      return {
        feat: first,
        rest: words
          .slice(count)
          .join(' ')
          .replace(/^(?:and |d')/, ''),
      };
  }
  return undefined;
}
