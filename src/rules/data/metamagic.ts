import type { Metamagic } from './types.ts';

export const METAMAGIC: Readonly<Record<string, Metamagic>> = {
  'empower-spell': { name: { en: 'Empower Spell', fr: "Extension d'effet" }, adjustment: 2, amount: 1.5 },
  'enlarge-spell': { name: { en: 'Enlarge Spell', fr: 'Extension de portée' }, adjustment: 1, range: 2 },
  'extend-spell': { name: { en: 'Extend Spell', fr: 'Extension de durée' }, adjustment: 1, duration: 2 },
  'heighten-spell': { name: { en: 'Heighten Spell', fr: "Augmentation d'intensité" }, adjustment: 0, heightens: true },
  'maximize-spell': { name: { en: 'Maximize Spell', fr: 'Quintessence des sorts' }, adjustment: 3, maximizes: true },
  'quicken-spell': { name: { en: 'Quicken Spell', fr: 'Incantation rapide' }, adjustment: 4, quickens: true },
  'silent-spell': { name: { en: 'Silent Spell', fr: 'Incantation silencieuse' }, adjustment: 1, removes: ['verbal'] },
  'still-spell': { name: { en: 'Still Spell', fr: 'Incantation statique' }, adjustment: 1, removes: ['somatic'] },
  'widen-spell': { name: { en: 'Widen Spell', fr: "Extension de zone d'effet" }, adjustment: 3, area: 2 },

  'intensified-spell': { name: { en: 'Intensified Spell', fr: 'Sort intense' }, adjustment: 1, diceCap: 5 },
  'persistent-spell': { name: { en: 'Persistent Spell', fr: 'Sort persistant' }, adjustment: 2, savesTwice: true },
  'piercing-spell': { name: { en: 'Piercing Spell', fr: 'Sort transperçant' }, adjustment: 1, penetration: 5 },
};
