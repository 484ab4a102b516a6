import type { Mechanics } from '../../rules/spell/mechanics.ts';
import {
  bonus,
  counter,
  DAY,
  each,
  flat,
  gives,
  HOSTILE,
  later,
  type MechanicsTable,
  PEACEFUL,
  roll,
  strongerThan,
  version,
  when,
  withForms,
} from './builders.ts';

const UNSEEN: Mechanics = {
  ...gives(
    bonus('stealth', 'untyped', 20, when('while moving', 'en mouvement')),
    bonus('stealth', 'untyped', 40, when('while still', 'en restant immobile')),
    bonus(
      'attack',
      'untyped',
      2,
      when('against foes that rely on sight', 'contre les adversaires qui se fient à la vue'),
    ),
  ),
  moots: ['mirror-image'],
  ...PEACEFUL,
};
const INVISIBLE: Mechanics = { ...UNSEEN, endsOnAttack: true };
const STAYS_INVISIBLE: Mechanics = { ...UNSEEN, ...strongerThan('invisibility') };
const DISGUISED: Mechanics = {
  ...gives(bonus('disguise', 'untyped', 10, when('to pass as the illusion', 'pour se faire passer pour l’illusion'))),
  ...PEACEFUL,
};

export const ILLUSION: MechanicsTable = {
  // The stun outlasts the other conditions, so each version carries it for the whole time.
  'color-spray': {
    conditions: ['stunned'],
    versions: {
      'up-to-2': version('2 Hit Dice or fewer', '2 DV ou moins', { rounds: roll(3, 4, 1) }),
      'up-to-4': version('3 or 4 Hit Dice', '3 ou 4 DV', { rounds: roll(1, 4, 1) }),
      'from-5': version('5 Hit Dice or more', '5 DV ou plus', { rounds: flat(1) }),
    },
  },
  'disguise-self': DISGUISED,
  ...withForms('invisibility', INVISIBLE, 'mass'),
  'greater-invisibility': STAYS_INVISIBLE,
  ...withForms('invisibility-bubble', { endsOnAttack: true }, 'mass'),
  ...each(['invisibility-sphere', 'vanish'], { ...INVISIBLE, family: 'invisibility' }),
  'mirror-image': counter({ ...roll(1, 4, { every: 3 }), max: 8 }, { en: 'images', fr: 'images' }),
  mislead: { ...STAYS_INVISIBLE, rounds: flat({ gain: 1 }) },
  nightmare: { dice: roll(1, 10), conditions: ['fatigued'], rounds: flat(DAY) },
  // Taken by one who believes the phantasm and then makes a second, Fortitude save.
  ...each(['phantasmal-killer', 'weird'], { dice: later(roll(3, 6)), ...HOSTILE }),
  'scintillating-pattern': HOSTILE,
  seeming: { ...DISGUISED, family: 'disguise-self' },
  silence: { conditions: ['silenced'] },
  veil: DISGUISED,

  ...each(
    [
      'ghost-sound',
      'hallucinatory-terrain',
      'illusory-script',
      'illusory-wall',
      'magic-aura',
      'magic-mouth',
      'major-image',
      'minor-image',
      'mirage-arcana',
      'misdirection',
      'permanent-image',
      'persistent-image',
      'programmed-image',
      'project-image',
      'screen',
      'silent-image',
      'ventriloquism',
    ],
    PEACEFUL,
  ),
};
