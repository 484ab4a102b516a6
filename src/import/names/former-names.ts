import { keyOf } from './key.ts';

/** Names that blocks still print, from the 3.5 books and from word-for-word translations of the English. */
const NAMES: Readonly<Record<string, readonly string[]>> = {
  'acid-arrow': ["Melf's acid arrow", 'flèche acide de Melf'],
  'acid-splash': ['éclaboussure acide'],
  'animate-dead': ['animation des cadavres'],
  'arcane-mark': ['signature du mage', 'marque arcanique'],
  'bears-endurance': ["endurance d'ours"],
  'black-tentacles': ["Evard's black tentacles", "tentacules noirs d'Evard"],
  'blindness-deafness': ['aveuglement', 'cécité', 'blindness'],
  'cats-grace': ['grâce du félin', 'grâce du chat'],
  'comprehend-languages': ['compréhension des langues'],
  'cure-critical-wounds': ['soin des blessures critiques', 'soins critiques'],
  'cure-light-wounds': ['soin des blessures légères'],
  'cure-moderate-wounds': ['soin des blessures modérées', 'cure mod. wounds'],
  'cure-serious-wounds': ['soin des blessures graves', 'soin des blessures importantes', 'soins graves'],
  'dancing-lights': ['lueurs dansantes'],
  daylight: ['lueur du jour'],
  'dispel-chaos': ['dissipation du Chaos'],
  'dispel-evil': ['dissipation du Mal'],
  'dispel-good': ['dissipation du Bien'],
  'dispel-law': ['dissipation de la Loi'],
  'enlarge-person': ['agrandissement de personne'],
  'floating-disk': ["Tenser's floating disk", 'disque flottant de Tenser'],
  'greater-dispel-magic': ['dissipation de la magie suprême', 'dissipation de la magie supérieure'],
  haste: ['hâte'],
  'hideous-laughter': ["Tasha's hideous laughter", 'fou rire de Tasha'],
  'inflict-serious-wounds': ['blessure importante'],
  'mage-hand': ['main du mage'],
  'magic-missile': ['missile magique'],
  'meld-into-stone': ['meld with stone'],
  'purify-food-and-drink': ['purify food and water'],
  'reduce-person': ['rapetissement de personne'],
  'resilient-sphere': ["Otiluke's resilient sphere", "sphère d'isolement d'Otiluke"],
  'see-invisibility': ["détection de l'invisible"],
  'stinking-cloud': ['nuage puant'],
  'telepathic-bond': ["Rary's telepathic bond", 'lien télépathique de Rary'],
  'tiny-hut': ["Leomund's tiny hut", 'abri de Léomund'],
  transformation: ["Tenser's transformation", 'transformation de Tenser'],
};

/** Spell ids by the key of such a name. */
export const FORMER_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES).flatMap(([id, names]) => names.map((name) => [keyOf(name), id])),
);
