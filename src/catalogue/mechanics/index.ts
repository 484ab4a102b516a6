import type { Mechanics } from '../../rules/spell/mechanics.ts';
import { ABJURATION } from './abjuration.ts';
import { CONJURATION } from './conjuration.ts';
import { DIVINATION } from './divination.ts';
import { ENCHANTMENT } from './enchantment.ts';
import { EVOCATION } from './evocation.ts';
import { ILLUSION } from './illusion.ts';
import { NECROMANCY } from './necromancy.ts';
import { TRANSMUTATION } from './transmutation.ts';
import { UNIVERSAL } from './universal.ts';

/** What each spell's description adds to its stat block, by spell id. */
export const MECHANICS: Readonly<Record<string, Mechanics>> = {
  ...ABJURATION,
  ...CONJURATION,
  ...DIVINATION,
  ...ENCHANTMENT,
  ...EVOCATION,
  ...ILLUSION,
  ...NECROMANCY,
  ...TRANSMUTATION,
  ...UNIVERSAL,
};
