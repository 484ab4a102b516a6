import {
  bonus,
  counter,
  diceByLevel,
  diceVersions,
  each,
  flat,
  gives,
  HOSTILE,
  HOUR,
  healing,
  later,
  type MechanicsTable,
  MINUTE,
  PEACEFUL,
  penalty,
  perLevel,
  roll,
  version,
  when,
  withForms,
} from './builders.ts';
import {
  AGAINST_DEATH,
  AGAINST_FEAR,
  AGAINST_POISON,
  DAMAGE_ABSORBED,
  IN_MELEE,
  INVISIBILITY_SPELLS,
  positiveEnergy,
  woundSpells,
} from './shared.ts';

const TEN_YEARS_A_LEVEL = { gain: 10 * 365 };
const RAISE_DEAD = { maxDaysDead: perLevel(), body: 'whole', negativeLevels: 2, losesSpells: true } as const;
const HEAL = flat(perLevel(150, 10));
const THICK_FOG = gives(penalty(['attack', 'damage'], 2, IN_MELEE));
const GLITTER = gives(penalty('stealth', 40));
const AGAINST_GRAPPLE = when('against a grapple', 'contre la lutte');
const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

export const CONJURATION: MechanicsTable = {
  ...woundSpells('cure'),
  ...each(
    NUMERALS.map((numeral) => `summon-natures-ally-${numeral}`),
    { conversion: 'summon-natures-ally' },
  ),
  'ablative-barrier': { ...gives(bonus('ac', 'armor', 2)), ...counter(flat(perLevel(50, 5)), DAMAGE_ABSORBED) },
  'acid-arrow': { touch: 'ranged', dice: roll(2, 4), rounds: flat({ base: 1, every: 3, max: 7 }) },
  'acid-fog': { dice: later(roll(2, 6)), ...THICK_FOG, ...HOSTILE },
  'acid-pit': { dice: later(roll(2, 6)) },
  'acid-splash': { touch: 'ranged', dice: roll(1, 3) },
  'acidic-spray': diceByLevel(15),
  'black-tentacles': { dice: later(roll(1, 6, 4)), ...HOSTILE },
  'blessing-of-courage-and-life': {
    ...gives(bonus('saves', 'morale', 2, AGAINST_FEAR), bonus('saves', 'morale', 2, AGAINST_DEATH)),
    dice: later(healing(roll(1, 8, perLevel(10)))),
  },
  'breath-of-life': positiveEnergy(roll(5, 8, perLevel(25))),
  'caustic-eruption': diceByLevel(20),
  'clashing-rocks': { touch: 'ranged', dice: roll(20, 6), onSave: { dice: roll(20, 6) } },
  'corrosive-touch': { touch: 'melee', ...diceByLevel(5, 4) },
  // Summoning is not an attack, whatever the swarms then do.
  'creeping-doom': { dice: later(roll(4, 6)), ...PEACEFUL },
  ...withForms('delay-poison', {}, 'communal'),
  'fiery-shuriken': { touch: 'ranged', dice: { ...roll(1, 8), strikes: { base: 2, after: 3, every: 2, max: 8 } } },
  'fire-seeds': {
    ...diceVersions({
      acorns: version('Acorn grenades', 'Glands à impact', { dice: later(roll(perLevel(20), 4)) }),
      'holly-berries': version('Holly berry bombs', 'Baies de houx explosives', {
        dice: later(roll(1, 8, perLevel())),
      }),
    }),
    ...PEACEFUL,
  },
  glitterdust: { ...GLITTER, conditions: ['blinded'], onSave: GLITTER, moots: INVISIBILITY_SPELLS },
  grease: {
    versions: {
      surface: version('On the ground or an item', 'Sur le sol ou un objet', HOSTILE),
      armor: version(
        'On armour or clothing',
        'Sur une armure ou des vêtements',
        gives(bonus(['escapeArtist', 'cmb', 'cmd'], 'circumstance', 10, AGAINST_GRAPPLE)),
      ),
    },
  },
  heal: positiveEnergy(HEAL),
  'mass-heal': positiveEnergy(flat(perLevel(250, 10))),
  'heal-mount': { dice: healing(HEAL) },
  'heroes-feast': {
    ...gives(
      bonus(['attack', 'will'], 'morale', 1),
      bonus('saves', 'morale', 4, AGAINST_POISON),
      bonus('saves', 'morale', 4, AGAINST_FEAR),
    ),
    // The hour at table, then twelve more.
    rounds: flat(13 * HOUR),
  },
  'hungry-pit': { dice: later(roll(4, 6)) },
  'incendiary-cloud': { dice: later(roll(6, 6)) },
  'mage-armor': gives(bonus('ac', 'armor', 4)),
  'mages-faithful-hound': { dice: later(roll(2, 6, 3)), ...PEACEFUL },
  maze: { rounds: flat(10 * MINUTE), ...HOSTILE },
  'pillar-of-life': { dice: later(healing(roll(2, 8, perLevel(20)))), undead: { dice: later(roll(perLevel(10), 6)) } },
  'raise-animal-companion': { revival: RAISE_DEAD },
  'raise-dead': { revival: RAISE_DEAD },
  regenerate: { dice: healing(roll(4, 8, perLevel(35))), undead: {} },
  'lesser-rejuvenate-eidolon': { dice: healing(roll(1, 10, perLevel(5))) },
  'rejuvenate-eidolon': { dice: healing(roll(3, 10, perLevel(10))) },
  'greater-rejuvenate-eidolon': { dice: healing(roll(5, 10, perLevel(20))) },
  'remove-blindness-deafness': { opposes: ['blindness-deafness'] },
  restoration: { restoration: 'plain' },
  'greater-restoration': { restoration: 'greater' },
  resurrection: { revival: { maxDaysDead: TEN_YEARS_A_LEVEL, body: 'part', negativeLevels: 1 } },
  'true-resurrection': { revival: { maxDaysDead: TEN_YEARS_A_LEVEL, body: 'none', negativeLevels: 0 } },
  'sleet-storm': HOSTILE,
  'solid-fog': { ...THICK_FOG, ...HOSTILE },
  'spiked-pit': { dice: later(roll(2, 6)) },
  // The nausea's length once out of the cloud.
  'stinking-cloud': { conditions: ['nauseated'], rounds: roll(1, 4, 1) },
  'stone-call': { dice: roll(2, 6) },
  'storm-of-vengeance': {
    ...HOSTILE,
    ...diceVersions({
      lightning: version('Lightning (round 3)', 'Éclairs (round 3)', { dice: later(roll(10, 6)) }),
      acid: version('Acid rain (round 2)', 'Pluie acide (round 2)', { dice: later(roll(1, 6)) }),
      hail: version('Hail (round 4)', 'Grêle (round 4)', { dice: later(roll(5, 6)) }),
    }),
  },
  'trap-the-soul': { trapsSoul: true, rounds: 'permanent', ...HOSTILE },
  tsunami: { dice: later(roll(8, 6)) },
  'wall-of-iron': { dice: later(roll(10, 6)), ...PEACEFUL },
  'wall-of-thorns': HOSTILE,
  // Only if the strands are set alight.
  web: { dice: later(roll(2, 4)) },

  ...each(
    [
      'dimension-door',
      'greater-teleport',
      'sepia-snake-sigil',
      'teleport',
      'teleport-object',
      'wall-of-stone',
      'word-of-recall',
    ],
    PEACEFUL,
  ),
};
