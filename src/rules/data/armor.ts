import type { Armor, Shield } from './types.ts';

export const ARMORS: Readonly<Record<string, Armor>> = {
  'armored-kilt': { name: { en: 'Armored kilt', fr: 'Kilt renforcé' }, weight: 'light', spellFailure: 0 },
  'chain-shirt': { name: { en: 'Chain shirt', fr: 'Chemise de mailles' }, weight: 'light', spellFailure: 20 },
  haramaki: { name: { en: 'Haramaki', fr: 'Haramaki' }, weight: 'light', spellFailure: 0 },
  'lamellar-cuirass': { name: { en: 'Lamellar cuirass', fr: 'Cuirasse lamellaire' }, weight: 'light', spellFailure: 5 },
  'leaf-armor': { name: { en: 'Leaf armor', fr: 'Armure de feuilles' }, weight: 'light', spellFailure: 15 },
  leather: { name: { en: 'Leather', fr: 'Armure de cuir' }, weight: 'light', spellFailure: 10 },
  'leather-lamellar': {
    name: { en: 'Leather lamellar', fr: 'Armure lamellaire en cuir' },
    weight: 'light',
    spellFailure: 20,
  },
  padded: { name: { en: 'Padded', fr: 'Armure matelassée' }, weight: 'light', spellFailure: 5 },
  'parade-armor': { name: { en: 'Parade armor', fr: 'Armure de parade' }, weight: 'light', spellFailure: 15 },
  'quilted-cloth': { name: { en: 'Quilted cloth', fr: 'Vêtements rembourrés' }, weight: 'light', spellFailure: 10 },
  'rosewood-armor': { name: { en: 'Rosewood armor', fr: 'Armure en bois de rose' }, weight: 'light', spellFailure: 10 },
  'silken-ceremonial-armor': {
    name: { en: 'Silken ceremonial armor', fr: 'Armure cérémonielle de soie' },
    weight: 'light',
    spellFailure: 0,
  },
  'studded-leather': {
    name: { en: 'Studded leather', fr: 'Armure de cuir cloutée' },
    weight: 'light',
    spellFailure: 15,
  },
  'wooden-armor': { name: { en: 'Wooden armor', fr: 'Armure de bois' }, weight: 'light', spellFailure: 15 },

  'agile-breastplate': { name: { en: 'Agile breastplate', fr: 'Cuirasse agile' }, weight: 'medium', spellFailure: 25 },
  'armored-coat': { name: { en: 'Armored coat', fr: 'Veste renforcée' }, weight: 'medium', spellFailure: 20 },
  breastplate: { name: { en: 'Breastplate', fr: 'Cuirasse' }, weight: 'medium', spellFailure: 25 },
  chainmail: { name: { en: 'Chainmail', fr: 'Cotte de mailles' }, weight: 'medium', spellFailure: 30 },
  'do-maru': { name: { en: 'Do-maru', fr: 'Do-maru' }, weight: 'medium', spellFailure: 25 },
  'four-mirror-armor': {
    name: { en: 'Four-mirror armor', fr: 'Armure à quatre miroirs' },
    weight: 'medium',
    spellFailure: 30,
  },
  hide: { name: { en: 'Hide', fr: 'Armure en peau' }, weight: 'medium', spellFailure: 20 },
  'horn-lamellar': {
    name: { en: 'Horn lamellar', fr: 'Armure lamellaire en corne' },
    weight: 'medium',
    spellFailure: 25,
  },
  kikko: { name: { en: 'Kikko', fr: 'Kikko' }, weight: 'medium', spellFailure: 20 },
  'mountain-pattern-armor': {
    name: { en: 'Mountain pattern armor', fr: 'Armure de la montagne' },
    weight: 'medium',
    spellFailure: 30,
  },
  'scale-mail': { name: { en: 'Scale mail', fr: "Armure d'écailles" }, weight: 'medium', spellFailure: 25 },
  'steel-lamellar': {
    name: { en: 'Steel lamellar', fr: 'Armure lamellaire en acier' },
    weight: 'medium',
    spellFailure: 25,
  },

  'agile-half-plate': {
    name: { en: 'Agile half-plate', fr: 'Armure de plaques agile' },
    weight: 'heavy',
    spellFailure: 40,
  },
  'banded-mail': { name: { en: 'Banded mail', fr: 'Crevice' }, weight: 'heavy', spellFailure: 35 },
  'field-plate': { name: { en: 'Field plate', fr: 'Plate flexible' }, weight: 'heavy', spellFailure: 35 },
  'full-plate': { name: { en: 'Full plate', fr: 'Harnois' }, weight: 'heavy', spellFailure: 35 },
  'half-plate': { name: { en: 'Half-plate', fr: 'Armure de plaques' }, weight: 'heavy', spellFailure: 40 },
  'hellknight-plate': {
    name: { en: 'Hellknight plate', fr: 'Armure de Légionnaire infernal' },
    weight: 'heavy',
    spellFailure: 35,
  },
  'iron-lamellar': { name: { en: 'Iron lamellar', fr: 'Armure lamellaire en fer' }, weight: 'heavy', spellFailure: 40 },
  'kusari-gusoku': { name: { en: 'Kusari gusoku', fr: 'Kusari gusoku' }, weight: 'heavy', spellFailure: 35 },
  'o-yoroi': { name: { en: 'O-yoroi', fr: 'O-yoroï' }, weight: 'heavy', spellFailure: 35 },
  'splint-mail': { name: { en: 'Splint mail', fr: 'Clibanion' }, weight: 'heavy', spellFailure: 40 },
  'stone-coat': { name: { en: 'Stone coat', fr: 'Armure lamellaire en pierre' }, weight: 'heavy', spellFailure: 40 },
  stoneplate: { name: { en: 'Stoneplate', fr: 'Plate de pierre' }, weight: 'heavy', spellFailure: 35 },
  'tatami-do': { name: { en: 'Tatami-do', fr: 'Tatami-do' }, weight: 'heavy', spellFailure: 35 },
};

export const SHIELDS: Readonly<Record<string, Shield>> = {
  buckler: { name: { en: 'Buckler', fr: 'Targe' }, spellFailure: 5 },
  'light-wooden-shield': { name: { en: 'Light wooden shield', fr: 'Rondache en bois' }, spellFailure: 5 },
  'light-steel-shield': { name: { en: 'Light steel shield', fr: 'Rondache en acier' }, spellFailure: 5 },
  'light-wooden-quickdraw-shield': {
    name: { en: 'Light wooden quickdraw shield', fr: 'Rondache de preste usage en bois' },
    spellFailure: 5,
  },
  'light-steel-quickdraw-shield': {
    name: { en: 'Light steel quickdraw shield', fr: 'Rondache de preste usage en acier' },
    spellFailure: 5,
  },
  'heavy-wooden-shield': { name: { en: 'Heavy wooden shield', fr: 'Écu en bois' }, spellFailure: 15 },
  'heavy-steel-shield': { name: { en: 'Heavy steel shield', fr: 'Écu en acier' }, spellFailure: 15 },
  klar: { name: { en: 'Klar', fr: 'Klar' }, spellFailure: 5 },
  madu: { name: { en: 'Madu', fr: 'Madu' }, spellFailure: 5 },
  snarlshield: { name: { en: 'Snarlshield', fr: 'Bouclier désarmant' }, spellFailure: 15 },
  'tower-shield': { name: { en: 'Tower shield', fr: 'Pavois' }, spellFailure: 50, tower: true },
};
