/** What the classes that share a table also share. */
import { BARD_SLOTS, PALADIN_SLOTS, SORCERER_SLOTS, WIZARD_SLOTS } from './progressions.ts';
import { BARD_KNOWN, SORCERER_KNOWN } from './spells-known.ts';

export const LIKE_WIZARD = { casting: 'prepared', slots: WIZARD_SLOTS } as const;
export const LIKE_SORCERER = { casting: 'spontaneous', slots: SORCERER_SLOTS, known: SORCERER_KNOWN } as const;
export const LIKE_BARD = { casting: 'spontaneous', slots: BARD_SLOTS, known: BARD_KNOWN } as const;
export const LIKE_PALADIN = { casting: 'prepared', slots: PALADIN_SLOTS, casterLevelOffset: -3 } as const;
export const LIKE_ALCHEMIST = { casting: 'prepared', slots: BARD_SLOTS, book: 'formula-book' } as const;
