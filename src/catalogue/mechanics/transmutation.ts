import type { Mechanics } from '../../rules/spell/mechanics.ts';
import type { Ability } from '../../rules/vocabulary.ts';
import {
  bonus,
  counter,
  diceByLevel,
  each,
  flat,
  gives,
  HOSTILE,
  healing,
  LINGERING,
  later,
  type MechanicsTable,
  NO_TRACE,
  PEACEFUL,
  penalty,
  perLevel,
  perLevels,
  roll,
  rolledPenalty,
  strongerThan,
  version,
  when,
  withForms,
} from './builders.ts';
import { POLYMORPH } from './polymorph.ts';
import {
  AGAINST_ALIGNMENT,
  AGAINST_POISON,
  AT_RANGE,
  enchantedWeapon,
  TEMPORARY_HIT_POINTS,
  WITH_THE_WEAPON,
  ward,
} from './shared.ts';
import { SIZE_CHANGES } from './size.ts';

function abilityBuff(id: string, ability: Ability): MechanicsTable {
  return withForms(id, gives(bonus(ability, 'enhancement', 4)), 'mass');
}

const FLIGHT = gives(bonus('fly', 'untyped', { every: 2 }));
const WITH_THE_FANG = when('with that natural weapon', 'avec cette arme naturelle');
const REINCARNATE = { maxDaysDead: 7, body: 'part', negativeLevels: 2, losesSpells: true } as const;
const VESTMENT = perLevels(4, 5);
const CHOSEN_THIS_ROUND = when('if chosen this round, without haste', 'si choisi pour ce round, sans rapidité');
/** At its worst, from the third round to the fifth. */
const SEARING_METAL: Mechanics = { dice: later(roll(2, 4)) };

export const TRANSMUTATION: MechanicsTable = {
  ...POLYMORPH,
  ...SIZE_CHANGES,
  ...abilityBuff('bears-endurance', 'con'),
  ...abilityBuff('bulls-strength', 'str'),
  ...abilityBuff('cats-grace', 'dex'),
  ...abilityBuff('eagles-splendor', 'cha'),
  ...abilityBuff('foxs-cunning', 'int'),
  ...abilityBuff('owls-wisdom', 'wis'),
  'acute-senses': gives(bonus('perception', 'enhancement', { base: 10, gain: 10, every: 8, max: 30 })),
  ...withForms('air-walk', {}, 'communal'),
  ...withForms('align-weapon', {}, 'communal'),
  'lesser-angelic-aspect': { ...ward(2, AGAINST_ALIGNMENT.evil), ...strongerThan('angelic-aspect', -1) },
  'angelic-aspect': ward(2, AGAINST_ALIGNMENT.evil),
  'greater-angelic-aspect': {
    ...ward(4, AGAINST_ALIGNMENT.evil, bonus('saves', 'racial', 4, AGAINST_POISON)),
    ...strongerThan('angelic-aspect'),
  },
  ...withForms('ant-haul', {}, 'communal'),
  'aspect-of-the-bear': gives(bonus('ac', 'natural-armor-enhancement', 2), bonus('cmb', 'enhancement', 2)),
  'aspect-of-the-falcon': gives(bonus('perception', 'competence', 3), bonus('attack', 'competence', 1, AT_RANGE)),
  'aspect-of-the-wolf': gives(
    bonus(['str', 'dex'], 'enhancement', 4),
    bonus('cmb', 'enhancement', 2, when('to trip', 'pour un croc-en-jambe')),
  ),
  barkskin: gives(bonus('ac', 'natural-armor-enhancement', { base: 2, after: 3, every: 3, max: 5 })),
  'blessing-of-fervor': gives(
    bonus('attack', 'untyped', 2, CHOSEN_THIS_ROUND),
    bonus(['ac', 'reflex'], 'dodge', 2, CHOSEN_THIS_ROUND),
  ),
  blink: gives(
    bonus(
      'attack',
      'untyped',
      2,
      when('against foes that cannot see the invisible', 'contre les adversaires qui ne voient pas l’invisible'),
    ),
  ),
  bloodhound: gives(
    bonus('perception', 'competence', 8, when('by smell', 'à l’odorat')),
    bonus('survival', 'competence', 4, when('to track by scent', 'pour pister à l’odorat')),
    penalty('saves', 4, when('against odours', 'contre les odeurs')),
  ),
  'chill-metal': { ...SEARING_METAL, opposes: ['heat-metal'] },
  ...each(['command-plants', 'control-plants'], { mentalControl: true }),
  'cyclic-reincarnation': { revival: { ...REINCARNATE, maxDaysDead: 365 } },
  ...withForms('darkvision', {}, 'communal'),
  'greater-darkvision': strongerThan('darkvision'),
  'diminish-plants': { opposes: ['entangle', 'plant-growth', 'wall-of-thorns'] },
  disintegrate: { touch: 'ranged', dice: roll(perLevel(40, 2), 6), onSave: { dice: roll(5, 6) } },
  entangle: { conditions: ['entangled'], onSave: {} },
  'fiery-body': {
    ...gives(
      bonus('dex', 'enhancement', 6),
      bonus('saveDc', 'untyped', 1, when('for fire spells', 'pour les sorts de feu')),
    ),
    dice: later(roll(3, 6)),
    ...PEACEFUL,
  },
  'flame-arrow': { dice: later(roll(1, 6)), ...PEACEFUL },
  ...withForms('fly', FLIGHT, 'mass'),
  frostbite: { touch: 'melee', dice: roll(1, 6, perLevel()) },
  glibness: gives(bonus('bluff', 'untyped', 20, when('to be believed', 'pour être cru'))),
  goodberry: { dice: later(healing(flat(1))), ...counter(roll(2, 4), { en: 'berries', fr: 'baies' }) },
  haste: { ...gives(bonus('attack', 'untyped', 1), bonus(['ac', 'reflex'], 'dodge', 1)), opposes: ['slow'] },
  'heat-metal': { ...SEARING_METAL, opposes: ['chill-metal'] },
  'iron-body': {
    ...gives(
      bonus('str', 'enhancement', 6),
      penalty('dex', 6),
      penalty('skills', 6, when('if based on Strength or Dexterity', 's’ils dépendent de la Force ou de la Dextérité')),
    ),
    ...PEACEFUL,
  },
  ironskin: gives(bonus('ac', 'natural-armor-enhancement', { base: 4, after: 4, every: 4, max: 7 })),
  jump: gives(
    bonus(
      'acrobatics',
      'enhancement',
      { base: 10, gain: 10, after: 1, every: 4, max: 30 },
      when('to jump', 'pour sauter'),
    ),
  ),
  'keen-senses': gives(bonus('perception', 'competence', 2)),
  levitate: {
    ...gives(penalty('attack', 1, when('for each attack in a row, to −5', 'par attaque consécutive, jusqu’à −5'))),
    ...PEACEFUL,
  },
  'greater-longstrider': strongerThan('longstrider'),
  'magic-fang': enchantedWeapon(1, WITH_THE_FANG),
  'greater-magic-fang': {
    versions: {
      one: version('One natural weapon', 'Une arme naturelle', enchantedWeapon(perLevels(4, 5), WITH_THE_FANG)),
      all: version(
        'All natural weapons',
        'Toutes les armes naturelles',
        enchantedWeapon(1, when('with natural weapons', 'avec les armes naturelles')),
      ),
    },
    ...strongerThan('magic-fang'),
  },
  'magic-stone': {
    ...enchantedWeapon(1, when('with the stones', 'avec les pierres')),
    dice: later(roll(1, 6, 1)),
    ...counter(flat(3), { en: 'stones', fr: 'pierres' }),
    ...PEACEFUL,
  },
  'magic-vestment': {
    versions: {
      armor: version('Armour or clothing', 'Armure ou vêtements', gives(bonus('ac', 'armor-enhancement', VESTMENT))),
      shield: version('Shield', 'Bouclier', gives(bonus('ac', 'shield-enhancement', VESTMENT))),
    },
    versionsCoexist: true,
  },
  'magic-weapon': enchantedWeapon(1),
  'greater-magic-weapon': { ...enchantedWeapon(perLevels(4, 5)), ...strongerThan('magic-weapon') },
  'make-whole': { dice: healing(roll(perLevel(5), 6)) },
  mending: { dice: healing(roll(1, 4)) },
  'overland-flight': { ...FLIGHT, family: 'fly' },
  'plant-growth': { counters: ['diminish-plants'] },
  'polar-midnight': { dice: later(roll(5, 6)) },
  pyrotechnics: {
    ...HOSTILE,
    rounds: roll(1, 4, 1),
    versions: {
      fireworks: version('Fireworks', 'Feu d’artifice', { conditions: ['blinded'] }),
      smoke: version('Smoke cloud', 'Nuage de fumée', gives(penalty(['str', 'dex'], 4))),
    },
  },
  // Only creatures of the fire subtype take it.
  quench: diceByLevel(10),
  reincarnate: { revival: REINCARNATE },
  ...each(['repel-wood', 'reverse-gravity'], HOSTILE),
  'rusting-grasp': { touch: 'melee', dice: roll(3, 6, perLevel(15)), ...NO_TRACE },
  shillelagh: { ...enchantedWeapon(1), ...PEACEFUL },
  slow: { ...gives(penalty(['attack', 'ac', 'reflex'], 1)), opposes: ['haste'] },
  snare: { dice: later(roll(1, 6)), ...PEACEFUL },
  ...withForms('spider-climb', gives(bonus('climb', 'racial', 8)), 'communal'),
  'spike-growth': { dice: later(roll(1, 4)) },
  'spike-stones': { dice: later(roll(1, 8)) },
  // For each 25 pounds hurled, at most 25 pounds a level.
  telekinesis: { dice: later(roll(perLevel(15), 6)) },
  'temporal-stasis': { touch: 'melee' },
  'thorn-body': { dice: later(roll(1, 6, perLevel(15))), ...PEACEFUL },
  'touch-of-gracelessness': { touch: 'melee', bonuses: [rolledPenalty('dex', { every: 2, max: 5 })] },
  'touch-of-the-sea': gives(bonus('swim', 'untyped', 8)),
  transformation: gives(
    bonus(['str', 'dex', 'con'], 'enhancement', 4),
    bonus('ac', 'natural-armor', 4),
    bonus('fortitude', 'competence', 5),
  ),
  'transmute-metal-to-wood': {
    ...gives(
      penalty(['attack', 'damage'], 2, when('with a weapon turned to wood', 'avec une arme changée en bois')),
      penalty('ac', 2, when('in armour turned to wood', 'avec une armure changée en bois')),
    ),
    ...LINGERING,
    ...HOSTILE,
  },
  'transmute-mud-to-rock': { opposes: ['transmute-rock-to-mud'] },
  'transmute-rock-to-mud': {
    // Only under a ceiling that it brings down.
    dice: later(roll(8, 6)),
    ...gives(penalty(['attack', 'ac'], 2, when('while in the mud', 'dans la boue'))),
    opposes: ['transmute-mud-to-rock'],
  },
  'tree-shape': gives(bonus('ac', 'natural-armor', 10)),
  virtue: counter(flat(1), TEMPORARY_HIT_POINTS),
  'warp-wood': {
    ...gives(penalty('attack', 4, when('with a warped melee weapon', 'avec une arme de corps à corps tordue'))),
    ...LINGERING,
  },
  ...withForms('water-walk', {}, 'communal'),
  'weapon-of-awe': gives(bonus('damage', 'sacred', 2, WITH_THE_WEAPON)),
  'wizened-appearance': { opposes: ['youthful-appearance'] },
  'youthful-appearance': { opposes: ['wizened-appearance'] },

  ...each(
    [
      'awaken',
      'bless-water',
      'erase',
      'feather-fall',
      'open-close',
      'purify-food-and-drink',
      'shrink-item',
      'spellstaff',
      'stone-to-flesh',
      'wind-walk',
      'wood-shape',
    ],
    PEACEFUL,
  ),
};
