import { CREATURE_TYPES, type CreatureType, SIZES, type Size, toId } from '../../engine/index.ts';
import { indexWords, keyOf, namedIn } from './key.ts';

const TYPES = indexWords<CreatureType>({
  aberration: ['aberration', 'abération', 'abberation'],
  animal: ['animal'],
  construct: ['construct', 'créature artificielle', 'artificiel'],
  dragon: ['dragon'],
  fey: ['fey', 'fée', 'créature féerique'],
  humanoid: ['humanoid', 'humanoïde'],
  'magical-beast': ['magical beast', 'créature magique', 'bête magique'],
  'monstrous-humanoid': ['monstrous humanoid', 'humanoïde monstrueux'],
  ooze: ['ooze', 'vase'],
  outsider: ['outsider', 'extérieur', 'extérieure'],
  plant: ['plant', 'plante'],
  undead: ['undead', 'mort-vivant', 'morte-vivante'],
  vermin: ['vermin', 'vermine'],
});

const SIZE_WORDS = indexWords<Size>({
  fine: ['I', 'Inf', 'infime'],
  diminutive: ['Min', 'minuscule', 'dim'],
  tiny: ['TP', 'très petite'],
  small: ['P', 'petite', 'sm'],
  medium: ['M', 'moyenne', 'med'],
  large: ['G', 'grande', 'lg'],
  huge: ['TG', 'très grande'],
  gargantuan: ['Gig', 'gigantesque', 'grg'],
  colossal: ['C', 'Col', 'colossale'],
});

/** Those whose French name is not their English one. */
const SUBTYPES = indexWords({
  angel: ['ange'],
  aquatic: ['aquatique'],
  chaotic: ['chaos', 'chaotique'],
  clockwork: ['créature mécanique', 'mécanique'],
  cold: ['froid'],
  colossus: ['colosse'],
  'dark-folk': ['obscurien'],
  demodand: ['démodande'],
  devil: ['diable'],
  dwarf: ['nain', 'naine'],
  earth: ['terre'],
  elemental: ['élémentaire'],
  elf: ['elfe'],
  evil: ['mal', 'mauvais'],
  extraplanar: ['extraplanaire'],
  fire: ['feu'],
  giant: ['géant'],
  goblinoid: ['gobelinoïde'],
  good: ['bien', 'bon'],
  'great-old-one': ['grand ancien'],
  halfling: ['halfelin'],
  herald: ['héraut'],
  human: ['humain', 'humaine'],
  incorporeal: ['intangible'],
  lawful: ['loi', 'loyal'],
  leshy: ['léchi'],
  mythic: ['mythique'],
  native: ['natif'],
  nightshade: ['ténébreux'],
  orc: ['orque'],
  protean: ['protéen'],
  psychopomp: ['psychopompe'],
  ratfolk: ['homme-rat'],
  reptilian: ['reptilien'],
  shapechanger: ['métamorphe'],
  swarm: ['nuée'],
  water: ['eau'],
});

/** The first that the words name. */
export function findType(text: string): CreatureType | undefined {
  const [id] = namedIn(text.replace(/([a-z])([A-Z])/g, '$1 $2'), TYPES);
  return CREATURE_TYPES.find((type) => type === id);
}

/** By its English name, its French name or letter, or Foundry's abbreviation. */
export function findSize(text: string): Size | undefined {
  return SIZES.find((size) => size === text.toLowerCase()) ?? SIZE_WORDS.get(keyOf(text));
}

/** The list is open, so an unknown subtype keeps its own name. */
export function subtypeId(text: string): string {
  // A book's initials may be glued to the name: "mythicMA".
  const name = text.replace(/^sous-type |\bsubtype$/i, '').replace(/(\p{Ll})[A-Z]{1,4}\d?$/u, '$1');
  const [, former] = /^(.{1,40}) alt[eé]r[eé]e?$/i.exec(name) ?? [];
  return former ? `augmented-${findType(former) ?? subtypeId(former)}` : (SUBTYPES.get(keyOf(name)) ?? toId(name));
}
