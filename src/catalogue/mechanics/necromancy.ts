import type { Mechanics, Payload } from '../../rules/spell/mechanics.ts';
import {
  bonus,
  counter,
  DAY,
  diceByLevel,
  diceVersions,
  each,
  flat,
  gives,
  HOSTILE,
  HOUR,
  healing,
  LINGERING,
  type MechanicsTable,
  MINUTE,
  NO_TRACE,
  PEACEFUL,
  penalty,
  perLevel,
  perLevels,
  roll,
  rolledPenalty,
  strongerThan,
  UNDISPELLABLE,
  type Versions,
  version,
  when,
} from './builders.ts';
import {
  AGAINST_DEATH,
  abilityVersions,
  IN_MELEE,
  negativeEnergy,
  TEMPORARY_HIT_POINTS,
  woundSpells,
} from './shared.ts';

const TEN_A_LEVEL = flat({ gain: 10 });
const SURVIVED: Payload = { dice: roll(3, 6, perLevel()) };
const SHAKEN_FOR_A_ROUND: Payload = { conditions: ['shaken'], rounds: flat(1) };

function curses(toAbility: number, toRolls: number): Versions {
  return {
    rolls: version(
      'Attacks, saves and checks',
      'Attaques, sauvegardes et tests',
      gives(penalty(['attack', 'saves', 'abilityChecks', 'skills'], toRolls)),
    ),
    ...abilityVersions((ability) => gives(penalty(ability, toAbility))),
    inaction: version('May lose each turn', 'Risque de perdre chaque tour'),
  };
}

const CURSE: Mechanics = { versions: curses(6, 4), undispellable: 'curse' };

export const NECROMANCY: MechanicsTable = {
  ...woundSpells('inflict'),
  'bestow-curse': { touch: 'melee', ...CURSE, counters: ['remove-curse'] },
  'greater-bestow-curse': {
    touch: 'melee',
    versions: curses(12, 8),
    ...UNDISPELLABLE,
    ...strongerThan('bestow-curse'),
  },
  blight: { touch: 'melee', ...diceByLevel(15) },
  'blindness-deafness': {
    versions: {
      blindness: version('Blindness', 'Cécité', { conditions: ['blinded'] }),
      deafness: version('Deafness', 'Surdité', { conditions: ['deafened'] }),
    },
  },
  boneshaker: { dice: roll({ base: 3, every: 2 }, 6), undead: {} },
  boneshatter: { ...diceByLevel(15), conditions: ['exhausted'], rounds: flat({ gain: MINUTE }) },
  'cause-fear': {
    conditions: ['frightened'],
    rounds: roll(1, 4),
    onSave: SHAKEN_FOR_A_ROUND,
    opposes: ['remove-fear'],
  },
  'chill-touch': {
    touch: 'melee',
    dice: roll(1, 6),
    onSave: { dice: roll(1, 6) },
    undead: { conditions: ['panicked'], rounds: roll(1, 4, perLevel()) },
  },
  ...each(['command-undead', 'control-undead'], { mentalControl: true }),
  contagion: { touch: 'melee' },
  'major-curse': { ...CURSE, family: 'bestow-curse' },
  // It lasts 10 minutes for each of the victim's Hit Dice, so the table ends it.
  'death-knell': {
    ...NO_TRACE,
    touch: 'melee',
    caster: { ...gives(bonus('str', 'enhancement', 2), bonus('casterLevel', 'untyped', 1)), rounds: 'permanent' },
  },
  'death-ward': { ...gives(bonus('saves', 'morale', 4, AGAINST_DEATH)), moots: ['enervation', 'energy-drain'] },
  destruction: { dice: TEN_A_LEVEL, onSave: { dice: roll(10, 6) } },
  'disrupt-undead': { touch: 'ranged', dice: roll(1, 6) },
  doom: { conditions: ['shaken'] },
  // The save comes a day later, so nothing lessens the landing.
  'energy-drain': {
    touch: 'ranged',
    negativeLevels: roll(2, 4),
    rounds: flat(DAY),
    onSave: { negativeLevels: roll(2, 4), rounds: flat(DAY) },
    undead: {},
  },
  enervation: { touch: 'ranged', negativeLevels: roll(1, 4), rounds: flat(perLevel(15 * HOUR, HOUR)), undead: {} },
  eyebite: {
    rounds: flat({ gain: 10 * MINUTE }),
    versions: {
      'from-10': version('10 Hit Dice or more', '10 DV ou plus', { conditions: ['sickened'] }),
      'up-to-9': version('5 to 9 Hit Dice', 'De 5 à 9 DV', { conditions: ['sickened', 'shaken'] }),
      'up-to-4': version('4 Hit Dice or fewer', '4 DV ou moins', { conditions: ['sickened', 'shaken', 'unconscious'] }),
    },
  },
  'false-life': counter(roll(1, 10, perLevel(10)), TEMPORARY_HIT_POINTS),
  'greater-false-life': { ...counter(roll(2, 10, perLevel(20)), TEMPORARY_HIT_POINTS), ...strongerThan('false-life') },
  fear: { conditions: ['panicked'], rounds: flat(perLevel()), onSave: SHAKEN_FOR_A_ROUND },
  'finger-of-death': { dice: TEN_A_LEVEL, onSave: SURVIVED },
  'ghoul-touch': { touch: 'melee', conditions: ['paralyzed'] },
  'halt-undead': { conditions: ['paralyzed'] },
  harm: { touch: 'melee', ...negativeEnergy(flat(perLevel(150, 10))) },
  'horrid-wilting': diceVersions({
    creature: version('Creature', 'Créature', diceByLevel(20)),
    'water-or-plant': version('Water elemental or plant', 'Élémentaire de l’eau ou plante', diceByLevel(20, 8)),
  }),
  'howling-agony': gives(penalty(['ac', 'attack', 'reflex'], 2), penalty('damage', 2, IN_MELEE)),
  'mark-of-justice': {
    versions: { dormant: version('Not yet triggered', 'Pas encore déclenchée'), ...curses(6, 4) },
    rounds: 'permanent',
    undispellable: 'curse',
    ...HOSTILE,
  },
  poison: { touch: 'melee' },
  'ray-of-enfeeblement': { touch: 'ranged', bonuses: [rolledPenalty('str', { every: 2, max: 5 })] },
  'ray-of-exhaustion': { touch: 'ranged', conditions: ['exhausted'], onSave: { conditions: ['fatigued'] } },
  'ray-of-sickening': { touch: 'ranged', conditions: ['sickened'], onSave: {} },
  'repair-undead': { dice: healing(roll(1, 8, perLevel(5))) },
  'mass-repair-undead': { dice: healing(roll(1, 8, perLevel(20))) },
  scare: { conditions: ['frightened'], rounds: flat(perLevel()), onSave: SHAKEN_FOR_A_ROUND },
  'slay-living': { touch: 'melee', dice: roll(12, 6, perLevel()), onSave: SURVIVED },
  'soul-bind': { trapsSoul: true },
  'spectral-hand': gives(
    bonus(
      'attack',
      'untyped',
      2,
      when('on touch attacks made by the hand', 'aux attaques de contact portées par la main'),
    ),
  ),
  'symbol-of-fear': { conditions: ['panicked'], rounds: flat(perLevel()) },
  // Its length once out of the symbol's reach.
  'symbol-of-pain': { ...gives(penalty(['attack', 'skills', 'abilityChecks'], 4)), rounds: flat(HOUR) },
  'touch-of-fatigue': { touch: 'melee', conditions: ['fatigued'] },
  'vampiric-touch': { touch: 'melee', dice: roll(perLevels(2, 10), 6), ...NO_TRACE },
  'wail-of-the-banshee': { dice: TEN_A_LEVEL },
  // Rest ends these, not time.
  'waves-of-exhaustion': { conditions: ['exhausted'], ...LINGERING, ...HOSTILE },
  'waves-of-fatigue': { conditions: ['fatigued'], ...LINGERING, ...HOSTILE },

  ...each(['curse-water', 'gentle-repose'], PEACEFUL),
};
