import type { PrestigeClass } from './types.ts';

const EVERY_LEVEL = { levels: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], maxLevel: 10 } as const;
const ALL_BUT_FIRST = { levels: [2, 3, 4, 5, 6, 7, 8, 9, 10], maxLevel: 10 } as const;
const THREE_IN_FOUR = { levels: [2, 3, 4, 6, 7, 8, 10], maxLevel: 10 } as const;

export const PRESTIGE_CLASSES: Readonly<Record<string, PrestigeClass>> = {
  'arcane-archer': { name: { en: 'Arcane archer', fr: 'Archer-mage' }, advances: ['arcane'], ...THREE_IN_FOUR },
  'arcane-trickster': {
    name: { en: 'Arcane trickster', fr: 'Mystificateur profane' },
    advances: ['any'],
    ...EVERY_LEVEL,
  },
  'dragon-disciple': {
    name: { en: 'Dragon disciple', fr: 'Disciple draconien' },
    advances: ['arcane'],
    ...THREE_IN_FOUR,
  },
  'eldritch-knight': {
    name: { en: 'Eldritch knight', fr: 'Champion occultiste' },
    advances: ['arcane'],
    ...ALL_BUT_FIRST,
  },
  loremaster: { name: { en: 'Loremaster', fr: 'Gardien du savoir' }, advances: ['any'], ...EVERY_LEVEL },
  'mystic-theurge': {
    name: { en: 'Mystic theurge', fr: 'Théurge mystique' },
    advances: ['arcane', 'divine'],
    ...EVERY_LEVEL,
  },

  'holy-vindicator': { name: { en: 'Holy vindicator', fr: 'Vengeur sacré' }, advances: ['divine'], ...THREE_IN_FOUR },
  'master-chymist': {
    name: { en: 'Master chymist', fr: 'Maître chymiste' },
    advances: ['alchemy'],
    levels: [2, 3, 5, 6, 7, 9, 10],
    maxLevel: 10,
  },
  'nature-warden': {
    name: { en: 'Nature warden', fr: 'Gardien de la nature' },
    advances: ['divine'],
    ...THREE_IN_FOUR,
  },
  'rage-prophet': {
    name: { en: 'Rage prophet', fr: 'Prophète enragé' },
    advances: ['divine'],
    levels: [2, 3, 4, 6, 7, 9, 10],
    maxLevel: 10,
  },
};
