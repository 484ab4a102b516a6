import type { Mechanics } from '../../rules/spell/mechanics.ts';
import {
  bonus,
  counter,
  diceVersions,
  each,
  flat,
  gives,
  HOSTILE,
  later,
  type MechanicsTable,
  MINUTE,
  PEACEFUL,
  perLevel,
  perLevels,
  roll,
  strongerThan,
  UNDISPELLABLE,
  version,
  when,
  withForms,
} from './builders.ts';
import {
  AGAINST_ALIGNMENT,
  AGAINST_FEAR,
  AGAINST_MIND,
  DAMAGE_ABSORBED,
  ENERGIES,
  FEAR_SPELLS,
  ward,
} from './shared.ts';

const ALIGNMENT_WARDS: MechanicsTable = Object.assign(
  {},
  ...Object.entries(AGAINST_ALIGNMENT).map(([alignment, situation]): MechanicsTable => {
    const protection = `protection-from-${alignment}`;
    return {
      ...withForms(protection, ward(2, situation), 'communal'),
      [`magic-circle-against-${alignment}`]: { ...ward(2, situation), family: protection },
      [`dispel-${alignment}`]: { ...gives(bonus('ac', 'deflection', 4, situation)), ...PEACEFUL },
    };
  }),
);

function glyph(maxDice: number): Mechanics {
  return { dice: later(roll(perLevels(2, maxDice), 8)), ...PEACEFUL };
}

export const ABJURATION: MechanicsTable = {
  ...ALIGNMENT_WARDS,
  'antimagic-field': UNDISPELLABLE,
  'bullet-shield': gives(
    bonus(
      'ac',
      'deflection',
      { base: 4, every: 5, max: 8 },
      when('against ranged attacks', 'contre les attaques à distance'),
    ),
  ),
  ...each(['cloak-of-chaos', 'holy-aura', 'shield-of-law', 'unholy-aura'], { ...ward(4), ...PEACEFUL }),
  'dimensional-anchor': { touch: 'ranged', ...HOSTILE },
  'dispel-magic': { dispel: 'plain' },
  'greater-dispel-magic': { dispel: 'greater' },
  ...withForms('endure-elements', {}, 'communal'),
  'explosive-runes': { dice: later(roll(6, 6)), ...PEACEFUL },
  'fire-trap': { dice: later(roll(1, 4, perLevel(20))), ...PEACEFUL },
  forbiddance: {
    ...diceVersions({
      'one-axis': version('Alignment differs on one axis', 'Alignement différent sur un axe', {
        dice: later(roll(6, 6)),
      }),
      'both-axes': version('Alignment differs on both axes', 'Alignement différent sur les deux axes', {
        dice: later(roll(12, 6)),
      }),
    }),
    ...PEACEFUL,
  },
  'freedom-of-movement': {
    moots: [
      'entangle',
      'ghoul-touch',
      'hold-animal',
      'hold-monster',
      'hold-person',
      'mass-hold-monster',
      'mass-hold-person',
      'slow',
      'solid-fog',
      'web',
    ],
  },
  'lesser-globe-of-invulnerability': strongerThan('globe-of-invulnerability', -1),
  'glyph-of-warding': glyph(5),
  'greater-glyph-of-warding': glyph(10),
  'hide-from-animals': { endsOnAttack: true },
  'hide-from-undead': { endsOnAttack: true, ...PEACEFUL },
  'greater-hide-from-undead': { ...strongerThan('hide-from-undead'), ...PEACEFUL },
  imprisonment: { touch: 'melee' },
  ...withForms('mind-blank', gives(bonus('saves', 'resistance', 8, AGAINST_MIND)), 'communal'),
  ...withForms('nondetection', {}, 'communal'),
  // Only the last of their seven colours yields to dispel magic.
  ...each(['prismatic-sphere', 'prismatic-wall'], { ...PEACEFUL, ...UNDISPELLABLE }),
  ...withForms('protection-from-arrows', counter(flat(perLevel(100, 10)), DAMAGE_ABSORBED), 'communal'),
  ...withForms(
    'protection-from-energy',
    { ...counter(flat(perLevel(120, 12)), DAMAGE_ABSORBED), versions: ENERGIES },
    'communal',
  ),
  'protection-from-spells': gives(
    bonus(
      'saves',
      'resistance',
      8,
      when('against spells and spell-like abilities', 'contre les sorts et les pouvoirs magiques'),
    ),
  ),
  'remove-curse': { opposes: ['bestow-curse'] },
  'remove-fear': {
    ...gives(bonus('saves', 'morale', 4, AGAINST_FEAR)),
    rounds: flat(10 * MINUTE),
    opposes: ['cause-fear'],
    moots: FEAR_SPELLS,
  },
  'repel-metal-or-stone': HOSTILE,
  'repel-vermin': { dice: later(roll(2, 6)), ...PEACEFUL },
  ...withForms('resist-energy', { versions: ENERGIES }, 'communal'),
  resistance: gives(bonus('saves', 'resistance', 1)),
  sanctuary: { endsOnAttack: true, ...PEACEFUL },
  shield: gives(bonus('ac', 'shield', 4)),
  'shield-of-faith': gives(bonus('ac', 'deflection', { base: 2, every: 6, max: 5 })),
  'shield-other': ward(1),
  'shock-shield': { ...gives(bonus('ac', 'shield', 2)), dice: later(roll(1, 6)), ...PEACEFUL },
  ...withForms('spell-immunity', {}, 'communal'),
  ...each(['greater-spell-immunity', 'greater-communal-spell-immunity'], strongerThan('spell-immunity')),
  'spell-resistance': { spellResistance: { base: 12 } },
  'spell-turning': counter(roll(1, 4, 6), { en: 'spell levels', fr: 'niveaux de sorts' }),
  ...withForms('stoneskin', counter(flat(perLevel(150, 10)), DAMAGE_ABSORBED), 'communal'),
  'stunning-barrier': { ...ward(1), ...PEACEFUL },
  'greater-stunning-barrier': { ...ward(2), ...strongerThan('stunning-barrier'), ...PEACEFUL },
  'veil-of-positive-energy': gives(
    bonus(['ac', 'saves'], 'sacred', 2, when('against undead', 'contre les morts-vivants')),
  ),

  ...each(['atonement', 'break-enchantment', 'guards-and-wards', 'obscure-object', 'undetectable-alignment'], PEACEFUL),
};
