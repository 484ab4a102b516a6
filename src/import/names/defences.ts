import { IMMUNITIES, type Immunity, WEAPON_DAMAGE } from '../../engine/index.ts';
import { keyWords } from './key.ts';

/** Beside each id itself. */
const NAMES: Partial<Record<Immunity, string>> = {
  acid: 'acide',
  cold: 'froid',
  electricity: 'électricité, electrical, electric, lightning, foudre',
  fire: 'feu',
  sonic: 'son, sonique, sound',
  negative: 'negative energy, énergie négative',
  positive: 'positive energy, énergie positive',
  bludgeoning: 'contondant, contondante',
  piercing: 'perforant, perforante, perçant',
  slashing: 'tranchant, tranchante',
  curse: 'malédiction',
  death: 'mort, death magic',
  disease: 'maladie',
  fear: 'terreur, peur',
  'mind-affecting': 'mentaux, mental, mind, affectant l’esprit',
  pain: 'douleur',
  enchantment: 'enchantement',
  necromancy: 'nécromancie',
  bleed: 'bleeding, saignement',
  blinded: 'blindness, blind, cécité, aveuglé, aveuglement',
  confused: 'confusion, confus',
  dazed: 'daze, dazing, hébété, hébétement',
  dazzled: 'dazzle, dazzling, ébloui, éblouissement',
  deafened: 'deafness, surdité, assourdi',
  entangled: 'entanglement, enchevêtré',
  exhausted: 'exhaustion, épuisé, épuisement',
  fatigued: 'fatigue',
  frightened: 'effrayé',
  grappled: 'grapple, grappling, lutte',
  nauseated: 'nausea, nauséeux, nausée',
  panicked: 'paniqué',
  paralyzed: 'paralysis, paralyze, paralyzation, magic paralysis, paralysie, paralysé',
  petrified: 'petrification, petrify, pétrifié',
  shaken: 'secoué',
  sickened: 'sicken, sickening, fiévreux',
  staggered: 'stagger, staggering, chancelant',
  stunned: 'stun, stunning, étourdi, étourdissement',
  'ability-damage': 'ability score damage, affaiblissement temporaire',
  'ability-drain': 'ability score drain, diminution permanente',
  charm: 'charme',
  compulsion: 'coercition',
  control: 'mind control, mental control, contrôle mental',
  'critical-hits': 'critical, coups critiques, critique',
  'energy-drain': 'level drain, negative levels, absorption d’énergie, niveaux négatifs',
  magic: 'magie',
  nonlethal: 'non létaux',
  pattern: 'mirage',
  phantasm: 'fantasme',
  polymorph: 'métamorphose',
  sleep: 'magic sleep, magical sleep, sommeil, sommeil magique',
};

const FILLER =
  /^(?:all|and|et|to|tou|toute|contre|par|effect|effet|spell|sort|attack|attaque|damage|degat|based|condition|etat|caracteristique|immune|immunity|immunite)$/;

function keyOfHarm(text: string): string {
  return keyWords(text.replace(/drain and damage/i, 'damage and drain'))
    .filter((word) => !FILLER.test(word))
    .join('');
}

const GROUPS: readonly (readonly [string, readonly Immunity[]])[] = [
  ...IMMUNITIES.map((id) => [`${id}, ${NAMES[id] ?? id}`, [id]] as const),
  ['weapon, arme', WEAPON_DAMAGE],
  ['ability damage and drain', ['ability-damage', 'ability-drain']],
  ['positive and negative energy, negative and positive energy', ['positive', 'negative']],
];
const INDEX = new Map(
  GROUPS.flatMap(([names, ids]) => names.split(', ').map((name) => [keyOfHarm(name), ids] as const)).reverse(),
);

/** What one name stands for: "mind-affecting effects", "dégâts des armes". */
export function findHarms(text: string): readonly Immunity[] | undefined {
  return INDEX.get(keyOfHarm(text));
}
