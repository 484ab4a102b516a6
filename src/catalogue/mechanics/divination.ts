import {
  bonus,
  diceByLevel,
  each,
  flat,
  gives,
  type MechanicsTable,
  NO_TRACE,
  PEACEFUL,
  perLevel,
  strongerThan,
  version,
  when,
  withForms,
} from './builders.ts';

const ON_ONE_ROLL = when('on one roll', 'sur un seul jet');
const CHARISMA_BASED = when('if based on Charisma', 's’ils dépendent du Charisme');

export const DIVINATION: MechanicsTable = {
  'anticipate-peril': gives(bonus('initiative', 'insight', perLevel(5))),
  'greater-arcane-sight': strongerThan('arcane-sight'),
  'greater-detect-magic': strongerThan('detect-magic'),
  'find-traps': gives(
    bonus('perception', 'insight', { every: 2, max: 10 }, when('to find traps', 'pour repérer les pièges')),
  ),
  foresight: {
    versions: {
      self: version('On yourself', 'Sur soi', gives(bonus(['ac', 'reflex'], 'insight', 2))),
      other: version('On another creature', 'Sur une autre créature'),
    },
    ...PEACEFUL,
  },
  guidance: gives(bonus(['attack', 'saves', 'skills'], 'competence', 1, ON_ONE_ROLL)),
  'heightened-awareness': gives(
    bonus('perception', 'competence', 2),
    bonus('knowledge', 'competence', 2, when('if trained', 'si la compétence est formée')),
    bonus('initiative', 'untyped', 4, when('by ending the spell', 'en mettant fin au sort')),
  ),
  identify: gives(
    bonus('spellcraft', 'enhancement', 10, when('to identify magic items', 'pour identifier un objet magique')),
  ),
  'mind-thrust-i': diceByLevel(5),
  'mind-thrust-ii': diceByLevel(5, 8),
  'mind-thrust-iii': diceByLevel(10, 8),
  'mind-thrust-iv': { ...diceByLevel(15, 8), conditions: ['fatigued'], rounds: flat(1) },
  'mind-thrust-v': { ...diceByLevel(15, 8), conditions: ['exhausted'], rounds: flat(1) },
  'mind-thrust-vi': { ...diceByLevel(20, 8), conditions: ['exhausted', 'stunned'], rounds: flat(1) },
  'moment-of-prescience': gives(
    bonus(['attack', 'cmb', 'saves'], 'insight', perLevel(25), ON_ONE_ROLL),
    bonus(
      ['skills', 'abilityChecks'],
      'insight',
      perLevel(25),
      when('on one opposed check', 'sur un seul test opposé'),
    ),
    bonus('ac', 'insight', perLevel(25), when('against one attack', 'contre une seule attaque')),
  ),
  'tap-inner-beauty': gives(bonus(['skills', 'abilityChecks'], 'insight', 2, CHARISMA_BASED)),
  ...withForms('tongues', { opposes: ['aphasia'] }, 'communal'),
  'true-strike': {
    ...gives(bonus('attack', 'insight', 20, when('on the next attack', 'à la prochaine attaque'))),
    // Until the end of the next round.
    rounds: flat(2),
  },

  ...each(['legend-lore', 'vision'], NO_TRACE),
  ...each(['analyze-dweomer', 'find-the-path'], PEACEFUL),
};
