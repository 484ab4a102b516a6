import type { Mechanics } from '../../rules/spell/mechanics.ts';

/** What each spell's description adds to its stat block, by spell id. */
export const MECHANICS: Readonly<Record<string, Mechanics>> = {
  bless: {
    bonuses: [
      { to: 'attack', type: 'morale', value: 1 },
      { to: 'saves', type: 'morale', value: 1, when: { en: 'against fear', fr: 'contre la terreur' }, against: 'fear' },
    ],
    opposes: ['bane'],
  },
  'cure-light-wounds': { dice: { count: 1, sides: 8, plus: { max: 5 }, heals: true }, conversion: 'cure' },
  'cure-moderate-wounds': { dice: { count: 2, sides: 8, plus: { max: 10 }, heals: true }, conversion: 'cure' },
  'cure-serious-wounds': { dice: { count: 3, sides: 8, plus: { max: 15 }, heals: true }, conversion: 'cure' },
  'dispel-magic': { dispel: 'plain' },
  'greater-dispel-magic': { dispel: 'greater' },
  'divine-favor': {
    bonuses: [
      { to: 'attack', type: 'luck', value: { every: 3, min: 1, max: 3 } },
      { to: 'damage', type: 'luck', value: { every: 3, min: 1, max: 3 } },
    ],
  },
  fireball: { dice: { count: { max: 10 }, sides: 6 } },
  'lightning-bolt': { dice: { count: { max: 10 }, sides: 6 } },
  'magic-missile': { dice: { count: 1, sides: 4, plus: 1, strikes: { base: 1, after: 1, every: 2, max: 5 } } },
  'foxs-cunning': { bonuses: [{ to: 'int', type: 'enhancement', value: 4 }] },
  haste: {
    bonuses: [
      { to: 'attack', value: 1 },
      { to: 'ac', type: 'dodge', value: 1 },
      { to: 'reflex', type: 'dodge', value: 1 },
    ],
    opposes: ['slow'],
  },
  slow: {
    bonuses: [
      { to: 'attack', value: -1 },
      { to: 'ac', value: -1 },
      { to: 'reflex', value: -1 },
    ],
    opposes: ['haste'],
  },
  'hold-person': { conditions: ['paralyzed'] },
  invisibility: { endsOnAttack: true },
  prayer: {
    bonuses: [
      { to: 'attack', type: 'luck', value: 1 },
      { to: 'damage', type: 'luck', value: 1 },
      { to: 'saves', type: 'luck', value: 1 },
      { to: 'skills', type: 'luck', value: 1 },
    ],
  },
  'shield-of-faith': { bonuses: [{ to: 'ac', type: 'deflection', value: { base: 2, every: 6, max: 5 } }] },
  'raise-dead': { revival: { maxDaysDead: {}, body: 'whole', negativeLevels: 2, losesSpells: true } },
  resurrection: { revival: { maxDaysDead: { gain: 3650 }, body: 'part', negativeLevels: 1 } },
  'true-resurrection': { revival: { maxDaysDead: { gain: 3650 }, body: 'none', negativeLevels: 0 } },
  restoration: { restoration: 'plain' },
};
