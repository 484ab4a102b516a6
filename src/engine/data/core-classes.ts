import { LIKE_BARD, LIKE_PALADIN, LIKE_SORCERER, LIKE_WIZARD } from './casting-styles.ts';
import type { CastingClass } from './types.ts';

/** The seven classes that the two rule texts name. */
export const CORE_CLASSES: Readonly<Record<string, CastingClass>> = {
  wizard: {
    name: { en: 'Wizard', fr: 'Magicien' },
    ability: 'int',
    magic: 'arcane',
    ...LIKE_WIZARD,
    lists: ['wizard'],
    book: 'spellbook',
    school: true,
    bondedObject: true,
  },
  sorcerer: {
    name: { en: 'Sorcerer', fr: 'Ensorceleur' },
    ability: 'cha',
    magic: 'arcane',
    ...LIKE_SORCERER,
    lists: ['sorcerer'],
    bonusFeats: { 'eschew-materials': 1 },
    grant: { kind: 'bloodline', levels: [3, 5, 7, 9, 11, 13, 15, 17, 19] },
    affinity: 'innate',
  },
  bard: {
    name: { en: 'Bard', fr: 'Barde' },
    ability: 'cha',
    magic: 'arcane',
    ...LIKE_BARD,
    lists: ['bard'],
    armor: [{ level: 1, upTo: 'light', shield: true }],
    alwaysVerbal: true,
    affinity: 'bardic',
  },
  cleric: {
    name: { en: 'Cleric', fr: 'Prêtre' },
    ability: 'wis',
    magic: 'divine',
    ...LIKE_WIZARD,
    lists: ['cleric'],
    domains: 2,
    converts: 'energy',
  },
  druid: {
    name: { en: 'Druid', fr: 'Druide' },
    ability: 'wis',
    magic: 'divine',
    ...LIKE_WIZARD,
    lists: ['druid'],
    domains: 1,
    converts: 'summon-natures-ally',
  },
  paladin: {
    name: { en: 'Paladin', fr: 'Paladin' },
    ability: 'cha',
    magic: 'divine',
    ...LIKE_PALADIN,
    lists: ['paladin'],
  },
  ranger: {
    name: { en: 'Ranger', fr: 'Rôdeur' },
    ability: 'wis',
    magic: 'divine',
    ...LIKE_PALADIN,
    lists: ['ranger'],
  },
};
