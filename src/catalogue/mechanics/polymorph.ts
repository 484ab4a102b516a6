/** The polymorph subschool of transmutation. A creature has one form at a time, so these spells are one family. */
import type { Mechanics, SpellBonus } from '../../rules/spell/mechanics.ts';
import type { Ability, Name } from '../../rules/vocabulary.ts';
import { bonus, gives, later, type MechanicsTable, PEACEFUL, roll, type Versions, version, when } from './builders.ts';
import { AGAINST_MIND } from './shared.ts';
import { SIZE_CHANGES } from './size.ts';

const SIZES = {
  diminutive: { en: 'Diminutive', fr: 'Min', modifier: 4 },
  tiny: { en: 'Tiny', fr: 'TP', modifier: 2 },
  small: { en: 'Small', fr: 'P', modifier: 1 },
  medium: { en: 'Medium', fr: 'M', modifier: 0 },
  large: { en: 'Large', fr: 'G', modifier: -1 },
  huge: { en: 'Huge', fr: 'TG', modifier: -2 },
} as const;
type Size = keyof typeof SIZES;

/** A size, the natural armour that the form gives, and its changes to ability scores. */
type Form = readonly [Size, number, Partial<Record<Ability, number>>];

const FROM_MEDIUM = when('if normally Medium', 'si sa taille normale est M');

/** Ability bonuses are size bonuses; the pages give the penalties no type. */
function formBonuses([size, naturalArmor, abilities]: Form): SpellBonus[] {
  const { modifier } = SIZES[size];
  return [
    ...Object.entries(abilities).flatMap(([to, value]) => bonus(to as Ability, value > 0 ? 'size' : 'untyped', value)),
    ...(naturalArmor ? bonus('ac', 'natural-armor', naturalArmor) : []),
    ...(modifier ? bonus(['attack', 'ac'], 'size', modifier, FROM_MEDIUM) : []),
  ];
}

function forms(kind: Name, list: readonly Form[], extra: SpellBonus[] = []): Versions {
  return Object.fromEntries(
    list.map((form) => {
      const [size] = form;
      const { en, fr } = SIZES[size];
      const id = `${size}-${kind.en.replaceAll(' ', '-')}`;
      return [id, version(`${en} ${kind.en}`, `${kind.fr} de taille ${fr}`, gives(formBonuses(form), extra))];
    }),
  );
}

// Righteous might does more than change size, so it keeps running.
const RESIZINGS = Object.keys(SIZE_CHANGES).filter((id) => id !== 'righteous-might');

function shape(...versions: readonly Versions[]): Mechanics {
  return { versions: Object.assign({}, ...versions), family: 'polymorph', moots: RESIZINGS, ...PEACEFUL };
}

// Animals, monstrous humanoids and undead share these figures.
const BEASTS_I: readonly Form[] = [
  ['medium', 2, { str: 2 }],
  ['small', 1, { dex: 2 }],
];
const BEASTS_II: readonly Form[] = [['large', 4, { str: 4, dex: -2 }], ...BEASTS_I, ['tiny', 1, { str: -2, dex: 4 }]];
const BEASTS_III: readonly Form[] = [
  ['huge', 6, { str: 6, dex: -4 }],
  ...BEASTS_II,
  ['diminutive', 1, { str: -4, dex: 6 }],
];
const MAGICAL_III: readonly Form[] = [
  ['medium', 4, { str: 4 }],
  ['small', 2, { dex: 4 }],
];
const MAGICAL_ADDED_IV: readonly Form[] = [
  ['large', 6, { str: 6, dex: -2, con: 2 }],
  ['tiny', 3, { str: -2, dex: 8 }],
];

const ANIMAL = { en: 'animal', fr: 'Animal' };
const MAGICAL_BEAST = { en: 'magical beast', fr: 'Créature magique' };
const MONSTROUS = { en: 'monstrous humanoid', fr: 'Humanoïde monstrueux' };
const UNDEAD = { en: 'undead', fr: 'Mort-vivant' };
const VERMIN = { en: 'vermin', fr: 'Vermine' };
const PLANT = { en: 'plant', fr: 'Plante' };
const DRAGON = { en: 'dragon', fr: 'Dragon' };
const GIANT = { en: 'giant', fr: 'Géant' };

const HUMANOIDS = forms({ en: 'humanoid', fr: 'Humanoïde' }, [
  ['medium', 0, { str: 2 }],
  ['small', 0, { dex: 2 }],
]);
const BEAST_SHAPE_IV = { ...forms(ANIMAL, BEASTS_III), ...forms(MAGICAL_BEAST, [...MAGICAL_ADDED_IV, ...MAGICAL_III]) };

/** From Small to Huge. */
const ELEMENTS: readonly (readonly [Name, readonly Form[]])[] = [
  [
    { en: 'air elemental', fr: 'Élémentaire de l’air' },
    [
      ['small', 2, { dex: 2 }],
      ['medium', 3, { dex: 4 }],
      ['large', 4, { str: 2, dex: 4 }],
      ['huge', 4, { str: 4, dex: 6 }],
    ],
  ],
  [
    { en: 'earth elemental', fr: 'Élémentaire de la terre' },
    [
      ['small', 4, { str: 2 }],
      ['medium', 5, { str: 4 }],
      ['large', 6, { str: 6, dex: -2, con: 2 }],
      ['huge', 6, { str: 8, dex: -2, con: 4 }],
    ],
  ],
  [
    { en: 'fire elemental', fr: 'Élémentaire du feu' },
    [
      ['small', 2, { dex: 2 }],
      ['medium', 3, { dex: 4 }],
      ['large', 4, { dex: 4, con: 2 }],
      ['huge', 4, { dex: 6, con: 4 }],
    ],
  ],
  [
    { en: 'water elemental', fr: 'Élémentaire de l’eau' },
    [
      ['small', 4, { con: 2 }],
      ['medium', 5, { con: 4 }],
      ['large', 6, { str: 2, dex: -2, con: 6 }],
      ['huge', 6, { str: 4, dex: -2, con: 8 }],
    ],
  ],
];

function elementals(rank: number): Versions {
  return Object.assign({}, ...ELEMENTS.map(([kind, list]) => forms(kind, list.slice(0, rank).reverse())));
}

// Alone among the forms, the Medium plant's Constitution is an enhancement bonus.
const PLANTS_I = {
  ...forms(PLANT, [['medium', 2, { str: 2 }]], bonus('con', 'enhancement', 2)),
  ...forms(PLANT, [['small', 2, { con: 2 }]]),
};
const PLANTS_II = { ...forms(PLANT, [['large', 4, { str: 4, con: 2 }]]), ...PLANTS_I };
const PLANTS_III = { ...forms(PLANT, [['huge', 6, { str: 8, dex: -2, con: 4 }]]), ...PLANTS_II };

const DRAGONS_I = forms(DRAGON, [['medium', 4, { str: 4, con: 2 }]]);
const DRAGONS_II = { ...forms(DRAGON, [['large', 6, { str: 6, con: 4 }]]), ...DRAGONS_I };
const DRAGONS_III = { ...forms(DRAGON, [['huge', 8, { str: 10, con: 8 }]]), ...DRAGONS_II };
const GIANTS_I = forms(GIANT, [['large', 4, { str: 6, dex: -2, con: 4 }]]);
const GIANTS_II = { ...forms(GIANT, [['huge', 6, { str: 8, dex: -2, con: 6 }]]), ...GIANTS_I };

const VERMIN_I: readonly Form[] = [
  ['medium', 3, { str: 2 }],
  ['small', 2, { dex: 2 }],
];
const VERMIN_II: readonly Form[] = [['large', 5, { str: 4, dex: -2 }], ...VERMIN_I, ['tiny', 1, { str: -2, dex: 4 }]];

function undeadSaves(value: number): SpellBonus[] {
  const situation = when(
    'against mind-affecting effects, disease, poison, sleep and stunning',
    'contre les effets mentaux, la maladie, le poison, le sommeil et l’étourdissement',
  );
  return bonus('saves', 'untyped', value, situation);
}

const GREATER_POLYMORPH = shape(BEAST_SHAPE_IV, elementals(3), HUMANOIDS, PLANTS_II, DRAGONS_I);
const BALEFUL_FORMS = BEASTS_III.filter(([size]) => SIZES[size].modifier > 0);

export const POLYMORPH: MechanicsTable = {
  'alter-self': shape(HUMANOIDS),
  'animal-shapes': shape(forms(ANIMAL, BEASTS_III)),
  // It bars every other form while it lasts.
  'baleful-polymorph': { ...shape(forms(ANIMAL, BALEFUL_FORMS)), strength: 1, attack: true, onSave: {} },
  'beast-shape-i': shape(forms(ANIMAL, BEASTS_I)),
  'beast-shape-ii': shape(forms(ANIMAL, BEASTS_II)),
  'beast-shape-iii': shape(forms(ANIMAL, BEASTS_III), forms(MAGICAL_BEAST, MAGICAL_III)),
  'beast-shape-iv': shape(BEAST_SHAPE_IV),
  'elemental-body-i': shape(elementals(1)),
  'elemental-body-ii': shape(elementals(2)),
  'elemental-body-iii': shape(elementals(3)),
  'elemental-body-iv': shape(elementals(4)),
  // The dice are the breath weapon's.
  'form-of-the-dragon-i': { ...shape(DRAGONS_I), dice: later(roll(6, 8)) },
  'form-of-the-dragon-ii': { ...shape(DRAGONS_II), dice: later(roll(8, 8)) },
  'form-of-the-dragon-iii': { ...shape(DRAGONS_III), dice: later(roll(12, 8)) },
  'frightful-aspect': {
    ...shape(forms({ en: 'horror', fr: 'Horreur' }, [['large', 6, { str: 6, con: 4 }]])),
    spellResistance: { base: 10, every: 2 },
  },
  'giant-form-i': shape(GIANTS_I),
  'giant-form-ii': shape(GIANTS_II),
  'monstrous-physique-i': shape(forms(MONSTROUS, BEASTS_I)),
  'monstrous-physique-ii': shape(forms(MONSTROUS, BEASTS_II)),
  'monstrous-physique-iii': shape(forms(MONSTROUS, BEASTS_III)),
  'monstrous-physique-iv': shape(forms(MONSTROUS, BEASTS_III)),
  'plant-shape-i': shape(PLANTS_I),
  'plant-shape-ii': shape(PLANTS_II),
  'plant-shape-iii': shape(PLANTS_III),
  polymorph: shape(forms(ANIMAL, BEASTS_II), elementals(1), HUMANOIDS),
  'greater-polymorph': GREATER_POLYMORPH,
  'polymorph-any-object': {
    ...shape({ other: version('Any other form', 'Toute autre forme') }, GREATER_POLYMORPH.versions ?? {}),
    attack: true,
  },
  shapechange: shape(HUMANOIDS, BEAST_SHAPE_IV, elementals(4), DRAGONS_III, GIANTS_II, PLANTS_III),
  'undead-anatomy-i': shape(forms(UNDEAD, BEASTS_I)),
  'undead-anatomy-ii': shape(forms(UNDEAD, BEASTS_II, undeadSaves(4))),
  'undead-anatomy-iii': shape(forms(UNDEAD, BEASTS_III, undeadSaves(8))),
  'undead-anatomy-iv': shape(forms(UNDEAD, [...BEASTS_III, ...MAGICAL_ADDED_IV], undeadSaves(8))),
  'vermin-shape-i': shape(forms(VERMIN, VERMIN_I, bonus('saves', 'resistance', 2, AGAINST_MIND))),
  'vermin-shape-ii': shape(forms(VERMIN, VERMIN_II, bonus('saves', 'untyped', 4, AGAINST_MIND))),
};
