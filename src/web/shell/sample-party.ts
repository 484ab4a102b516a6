import type { SheetInput } from '../../engine/index.ts';

const special = (spell: string): { spell: string; special: true } => ({ spell, special: true });

const evoker: SheetInput = {
  id: 'ysolde',
  name: 'Ysolde',
  abilities: { str: 8, dex: 14, con: 12, int: 18, wis: 12, cha: 10 },
  classes: [
    {
      class: 'wizard',
      level: 5,
      school: 'evocation',
      opposed: ['enchantment', 'necromancy'],
      bondedObject: true,
      spells: [
        ...['detect-magic', 'light', 'mage-hand', 'ray-of-frost', 'read-magic'],
        ...['burning-hands', 'grease', 'mage-armor', 'magic-missile', 'shield', 'shocking-grasp'],
        ...['invisibility', 'mirror-image', 'scorching-ray', 'web'],
        ...['dispel-magic', 'fireball', 'fly', 'haste'],
      ],
      prepared: [
        ...['detect-magic', 'light', 'mage-hand', 'ray-of-frost'],
        ...['mage-armor', 'magic-missile', 'shield', 'shocking-grasp', special('magic-missile')],
        ...['invisibility', 'mirror-image', 'web', special('scorching-ray')],
        ...['dispel-magic', 'haste', special('fireball')],
      ],
    },
  ],
  feats: ['spell-focus:evocation', 'combat-casting', 'empower-spell', 'extend-spell'],
  skills: { spellcraft: 12 },
  saves: { fortitude: 2, reflex: 3, will: 5 },
  items: [
    { kind: 'pearl', id: 'pearl', spellLevel: 1 },
    { kind: 'scroll', id: 'scroll', spell: 'fly' },
  ],
  favorites: ['fireball', 'magic-missile', 'mage-armor'],
};

const cleric: SheetInput = {
  id: 'aubin',
  name: 'Aubin',
  abilities: { str: 14, dex: 10, con: 13, int: 10, wis: 17, cha: 12 },
  classes: [
    {
      class: 'cleric',
      level: 5,
      domains: ['healing', 'sun'],
      converts: 'cure',
      prepared: [
        ...['detect-magic', 'guidance', 'light', 'stabilize'],
        ...['bless', 'command', 'divine-favor', 'shield-of-faith', special('cure-light-wounds')],
        ...['aid', 'bulls-strength', 'hold-person', special('cure-moderate-wounds')],
        ...['dispel-magic', 'prayer', special('searing-light')],
      ],
    },
  ],
  skills: { spellcraft: 8 },
  saves: { fortitude: 5, reflex: 1, will: 7 },
  items: [{ kind: 'wand', id: 'wand', spell: 'cure-light-wounds' }],
  favorites: ['bless', 'cure-light-wounds'],
};

const sorcerer: SheetInput = {
  id: 'maelis',
  name: 'Maëlis',
  abilities: { str: 10, dex: 14, con: 12, int: 10, wis: 10, cha: 18 },
  classes: [
    {
      class: 'sorcerer',
      level: 5,
      bloodline: 'fey',
      spells: [
        ...['acid-splash', 'dancing-lights', 'daze', 'detect-magic', 'ghost-sound', 'prestidigitation'],
        ...['charm-person', 'color-spray', 'magic-missile', 'silent-image', 'glitterdust', 'scorching-ray'],
      ],
    },
  ],
  feats: ['silent-spell', 'still-spell'],
  skills: { spellcraft: 8 },
  saves: { fortitude: 2, reflex: 3, will: 4 },
};

/** Three level 5 casters and something to aim at. */
export function sampleParty({ ogre, goblin }: Readonly<Record<'ogre' | 'goblin', string>>): SheetInput[] {
  const foe = (id: string, name: string, hitDice: number, saves: SheetInput['saves']): SheetInput => ({
    id,
    name,
    side: 'enemy',
    hitDice,
    saves,
  });
  return [
    evoker,
    cleric,
    sorcerer,
    foe('ogre', ogre, 4, { fortitude: 6, reflex: 0, will: 3 }),
    foe('goblin', goblin, 1, { fortitude: 3, reflex: 2, will: -1 }),
  ];
}
