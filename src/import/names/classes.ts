import { CLASSES, OTHER_CLASSES, PRESTIGE_CLASSES, type School } from '../../engine/index.ts';
import { withNotes } from '../phrases.ts';
import { indexNames, indexWords, keyOf, namedIn } from './key.ts';

/** Each school's own name in French, then its specialists. A French "conjurateur" is a summoner. */
const SCHOOL_WORDS: Readonly<Record<Exclude<School, 'universal'> | 'universalist', readonly string[]>> = {
  abjuration: ['abjuration', 'abjurer', 'abjurateur', 'abjuratrice'],
  conjuration: ['invocation', 'conjurer', 'invocateur', 'invocatrice'],
  divination: ['divination', 'diviner', 'devin', 'devineresse'],
  enchantment: ['enchantement', 'enchanter', 'enchantress', 'enchanteur', 'enchanteresse'],
  evocation: ['évocation', 'evoker', 'évocateur', 'évocatrice'],
  illusion: ['illusion', 'illusionist', 'illusionniste'],
  necromancy: ['nécromancie', 'necromancer', 'nécromancien', 'nécromancienne', 'nécromant'],
  transmutation: ['transmutation', 'transmuter', 'transmutateur', 'transmutatrice'],
  universalist: ['universelle', 'universalist', 'universaliste', 'généraliste'],
};
export type WizardSchool = keyof typeof SCHOOL_WORDS;

const SCHOOLS = new Map(
  Object.entries(SCHOOL_WORDS).flatMap(([school, words]) => [school, ...words].map((word) => [keyOf(word), school])),
);

const INDEX = indexNames([CLASSES, PRESTIGE_CLASSES, OTHER_CLASSES].flatMap(Object.entries), {
  ...Object.fromEntries(Object.values(SCHOOL_WORDS).flatMap(([, ...names]) => names.map((name) => [name, 'wizard']))),
  magicienne: 'wizard',
  ensorceleuse: 'sorcerer',
  sorceress: 'sorcerer',
  prêtresse: 'cleric',
  clerc: 'cleric',
  druidesse: 'druid',
  paladine: 'paladin',
  rôdeuse: 'ranger',
  inquisitrice: 'inquisitor',
  conjuratrice: 'summoner',
  sorcier: 'witch',
  chamane: 'shaman',
  chasseuse: 'hunter',
  enquêtrice: 'investigator',
  hypnotiseuse: 'mesmerist',
  'prêtresse combattante': 'warpriest',
  guerrière: 'fighter',
  roublarde: 'rogue',
  experte: 'expert',
  aristocrate: 'aristocrat',
  'femme du peuple': 'commoner',
});

export function classesNamedIn(phrase: string): string[] {
  return namedIn(phrase, INDEX);
}

/** Players' word for a wizard, and also part of an ogre's name. */
const MAGE = /^(?!.*\bogre).*\bmage$/i;

/** The class in "Drow noble cleric (crusader) of Gorum": the last one named, outside brackets and before the deity. */
export function findClass(text: string): string | undefined {
  const { name, notes } = withNotes(text);
  const isWizard = (): boolean => MAGE.test(name) || notes.some((note) => INDEX.get(keyOf(note)) === 'wizard');
  const id = classesNamedIn(name).at(-1) ?? (isWizard() ? 'wizard' : undefined);
  const unchained = `unchained-${id}`;
  return /unchained/i.test(text) && INDEX.has(keyOf(unchained)) ? unchained : id;
}

/** The school in "evoker", "magicien (nécromancien)" or "Évocation". */
export function findSchool(text: string): WizardSchool | undefined {
  return namedIn(text, SCHOOLS)[0] as WizardSchool | undefined;
}

const SUBSCHOOLS = indexWords({
  abjuration: ['banishment', 'bannissement', 'counterspell', 'contresort'],
  conjuration: ['creation', 'extradimension', 'infernal binder', 'teleportation'],
  divination: ['foresight', 'prescience', 'prophecy', 'prophétie', 'scryer', 'scrutateur'],
  enchantment: ['controller', 'contrôleur', 'manipulator', 'manipulateur'],
  evocation: ['admixture', 'mélange', 'generation'],
  illusion: ['deception', 'tromperie', 'mage of the veil', 'phantasm', 'fantasme', 'shadow', 'ombre'],
  necromancy: ['life', 'vie', 'undead', 'mort-vivant'],
  transmutation: ['enhancement', 'amélioration', 'shapechange', 'métamorphose'],
});

/** The school that a focused school such as "admixture" belongs to. */
export function schoolOfSubschool(name: string): WizardSchool | undefined {
  return SUBSCHOOLS.get(keyOf(withNotes(name).name));
}
