import { METAMAGIC } from '../../engine/index.ts';
import { keyOf, keyWords } from './key.ts';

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
    [name.en, name.fr].flatMap((text) => wordsFor(id, text)).map((text) => [keyOf(text), id]),
  ),
);

/** The feat in "quickened", "Extend" or "à incantation rapide". */
export function findMetamagic(text: string): string | undefined {
  const words = keyWords(text).filter((word) => word !== 'avec');
  return INDEX.get(words.join(''));
}

const MOST_WORDS = 6;

/** Takes one feat off either end of a spell's name: English puts it first, French and Hero Lab last. */
export function takeMetamagic(name: string): { feat: string; rest: string } | undefined {
  const words = name.split(' ');
  const part = (from: number, to?: number): string => words.slice(from, to).join(' ');
  for (let count = Math.min(MOST_WORDS, words.length - 1); count > 0; count--) {
    const last = findMetamagic(part(-count));
    if (last) return { feat: last, rest: part(0, -count).replace(/,$| et$/, '') };
    const first = findMetamagic(part(0, count));
    if (first) return { feat: first, rest: part(count).replace(/^(?:and |d')/, '') };
  }
  return undefined;
}
