import type { Feat } from './types.ts';

export const FEATS: Readonly<Record<string, Feat>> = {
  'arcane-armor-training': { name: { en: 'Arcane Armor Training', fr: "Port de l'armure magique" }, spellFailure: 10 },
  'arcane-armor-mastery': {
    name: { en: 'Arcane Armor Mastery', fr: "Maîtrise de l'armure magique" },
    spellFailure: 20,
  },
  'combat-casting': {
    name: { en: 'Combat Casting', fr: 'Magie de guerre' },
    bonuses: [{ to: 'concentration', value: 4, distractions: ['defensive', 'grappled', 'pinned'] }],
  },
  'eschew-materials': { name: { en: 'Eschew Materials', fr: 'Dispense de composantes matérielles' } },
  'improved-counterspell': { name: { en: 'Improved Counterspell', fr: 'Science du contresort' } },
  'spell-focus': {
    name: { en: 'Spell Focus', fr: 'École renforcée' },
    choice: 'school',
    bonuses: [{ to: 'saveDc', value: 1 }],
  },
  'greater-spell-focus': {
    name: { en: 'Greater Spell Focus', fr: 'École supérieure' },
    choice: 'school',
    bonuses: [{ to: 'saveDc', value: 1 }],
  },
  'spell-penetration': {
    name: { en: 'Spell Penetration', fr: 'Efficacité des sorts accrue' },
    bonuses: [{ to: 'spellPenetration', value: 2 }],
  },
  'greater-spell-penetration': {
    name: { en: 'Greater Spell Penetration', fr: 'Efficacité des sorts accrue supérieure' },
    bonuses: [{ to: 'spellPenetration', value: 2 }],
  },
};
