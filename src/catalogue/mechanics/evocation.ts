import type { Mechanics, Payload } from '../../rules/spell/mechanics.ts';
import type { BonusType } from '../../rules/vocabulary.ts';
import { ALIGNED_EVOCATIONS } from './alignment.ts';
import {
  bonus,
  counter,
  diceByLevel,
  diceVersions,
  each,
  flat,
  gives,
  HOSTILE,
  healing,
  LINGERING,
  later,
  type MechanicsTable,
  MINUTE,
  NO_TRACE,
  PEACEFUL,
  penalty,
  perLevel,
  perLevels,
  roll,
  UNDISPELLABLE,
  version,
  when,
  withForms,
} from './builders.ts';
import { AGAINST_ALIGNMENT, AT_RANGE, IN_THE_AREA, INVISIBILITY_SPELLS, WITH_THE_WEAPON, ward } from './shared.ts';

const DAZZLED: Mechanics = { conditions: ['dazzled'], rounds: flat(MINUTE) };
const STUNNED: Payload = { conditions: ['stunned'], rounds: flat(1) };
const HAND_COVER = gives(
  bonus('ac', 'untyped', 4, when('against the foe that the hand blocks', 'contre l’adversaire que la main bloque')),
);
const FIRE_SHIELD: Mechanics = { dice: later(roll(1, 6, perLevel(15))), ...PEACEFUL };
const HAILSTORM: Mechanics = { dice: roll(5, 6), ...gives(penalty('perception', 4, IN_THE_AREA)) };
const THREE_RAYS: Mechanics = {
  touch: 'ranged',
  dice: { ...roll(4, 6), strikes: { base: 1, after: 3, every: 4, max: 3 } },
};

function calledLightning(count: number, bolts: number): Mechanics {
  return {
    ...diceVersions({
      calm: version('Calm weather', 'Temps calme', { dice: later(roll(count, 6)) }),
      stormy: version('Outdoors in a storm', 'En plein air, par temps d’orage', { dice: later(roll(count, 10)) }),
    }),
    ...counter(flat(perLevel(bolts)), { en: 'bolts', fr: 'éclairs' }),
  };
}

/** Only undead feel it, and twice as much near an altar. */
function hallowedGround(type: BonusType, value: number, opposite: string): Mechanics {
  const rolls = ['attack', 'damage', 'saves'] as const;
  const nearAltar = when('instead, near an altar', 'à la place, près d’un autel');
  return { undead: gives(bonus(rolls, type, value), bonus(rolls, type, 2 * value, nearAltar)), opposes: [opposite] };
}

function shout(count: number, crystalMax: number, deafDice: number): Mechanics {
  const deafened: Payload = { conditions: ['deafened'], rounds: roll(deafDice, 6) };
  return diceVersions({
    creature: version('Creature', 'Créature', { dice: roll(count, 6), ...deafened }),
    crystalline: version('Crystalline creature or object', 'Créature ou objet cristallin', diceByLevel(crystalMax)),
  });
}

export const EVOCATION: MechanicsTable = {
  ...ALIGNED_EVOCATIONS,
  'admonishing-ray': THREE_RAYS,
  ...each(['aggressive-thundercloud', 'ball-lightning', 'flaming-sphere'], { dice: later(roll(3, 6)) }),
  ...each(['greater-aggressive-thundercloud', 'greater-flaming-sphere'], { dice: later(roll(6, 6)) }),
  'archons-aura': { foes: gives(penalty(['attack', 'saves', 'ac'], 2)) },
  'battering-blast': {
    touch: 'ranged',
    dice: { ...roll(perLevels(2, 5), 6), strikes: { base: 1, after: 5, every: 5 } },
  },
  'blade-barrier': {
    dice: later(roll(perLevel(15), 6)),
    ...gives(
      bonus('ac', 'untyped', 4, when('behind the barrier', 'derrière la barrière')),
      bonus('reflex', 'untyped', 2, when('behind the barrier', 'derrière la barrière')),
    ),
  },
  'blistering-invective': { dice: later(roll(1, 10)), ...HOSTILE },
  'burning-arc': diceByLevel(10),
  'burning-gaze': { dice: later(roll(1, 6)), ...PEACEFUL },
  'burning-hands': diceByLevel(5, 4),
  'burst-of-radiance': {
    // Only evil creatures take it, saved or not.
    dice: later(roll(perLevel(5), 4)),
    conditions: ['blinded'],
    rounds: roll(1, 4),
    onSave: { conditions: ['dazzled'], rounds: roll(1, 4) },
  },
  'call-lightning': calledLightning(3, 10),
  'call-lightning-storm': calledLightning(5, 15),
  ...each(['chain-lightning', 'delayed-blast-fireball', 'fire-storm'], diceByLevel(20)),
  cleanse: { dice: healing(roll(4, 8, perLevel(25))) },
  'clenched-fist': { dice: later(roll(1, 8, 11)), ...HOSTILE },
  ...each(['cold-ice-strike', 'cone-of-cold', 'fire-snake', 'flame-strike', 'lightning-arc'], diceByLevel(15)),
  consecrate: hallowedGround('untyped', -1, 'desecrate'),
  'crushing-hand': { dice: later(roll(2, 6, 12)), ...HOSTILE },
  'defensive-shock': { dice: later(roll(perLevels(2, 6), 6)), ...PEACEFUL },
  desecrate: hallowedGround('profane', 1, 'consecrate'),
  detonate: { dice: later(roll(perLevel(10), 8)) },
  'divine-favor': gives(bonus(['attack', 'damage'], 'luck', perLevels(3, 3))),
  'divine-power': gives(
    bonus(['attack', 'damage', 'climb', 'swim'], 'luck', perLevels(3, 6)),
    bonus('abilityChecks', 'luck', perLevels(3, 6), when('on Strength checks', 'aux tests de Force')),
  ),
  'dragons-breath': diceByLevel(12),
  'ear-piercing-scream': { dice: roll(perLevels(2, 5), 6), conditions: ['dazed'], rounds: flat(1) },
  // Only under a cave-in, a landslide or a falling building.
  earthquake: { dice: later(roll(8, 6)), ...HOSTILE },
  'elemental-touch': { dice: later(roll(1, 6)), ...PEACEFUL },
  'faerie-fire': {
    ...gives(penalty('stealth', 20)),
    moots: ['blur', 'displacement', ...INVISIBILITY_SPELLS],
    ...HOSTILE,
  },
  'fire-breath': { dice: roll(4, 6) },
  'fire-shield': {
    ...FIRE_SHIELD,
    versions: { warm: version('Warm shield', 'Bouclier chaud'), chill: version('Chill shield', 'Bouclier froid') },
  },
  fireball: diceByLevel(10),
  'flame-blade': { dice: later(roll(1, 8, { every: 2, max: 10 })), ...PEACEFUL },
  ...each(['flare', 'flare-burst'], DAZZLED),
  'force-punch': { touch: 'melee', ...diceByLevel(10, 4), onSave: diceByLevel(10, 4) },
  ...each(['forcecage', 'wall-of-force'], UNDISPELLABLE),
  ...each(['forceful-hand', 'grasping-hand'], HOSTILE),
  'freezing-sphere': {
    ...NO_TRACE,
    ...diceVersions({
      creature: version('Creature', 'Créature', diceByLevel(15)),
      water: version('Creature of the water subtype', 'Créature du sous-type Eau', diceByLevel(15, 8)),
    }),
  },
  'frigid-touch': { touch: 'melee', dice: roll(4, 6) },
  'frost-fall': { dice: roll(2, 6), onSave: { dice: roll(2, 6) } },
  'gust-of-wind': {
    // Only for a Tiny or smaller flyer that is blown back.
    dice: later(roll(2, 6)),
    ...gives(penalty(['fly', 'perception'], 4), penalty('attack', 4, AT_RANGE)),
  },
  hallow: { ...ward(2, AGAINST_ALIGNMENT.evil), ...LINGERING, counters: ['unhallow'], ...PEACEFUL },
  'hellfire-ray': {
    touch: 'ranged',
    dice: { ...roll(perLevel(15), 6), strikes: { base: 1, after: 11, every: 4, max: 3 } },
  },
  'holy-sword': {
    ...ward(2, AGAINST_ALIGNMENT.evil, bonus(['attack', 'damage'], 'enhancement', 5, WITH_THE_WEAPON)),
    dice: later(roll(2, 6)),
    ...PEACEFUL,
  },
  'ice-storm': HAILSTORM,
  implosion: { dice: flat({ gain: 10 }) },
  'interposing-hand': HAND_COVER,
  'invisibility-purge': { moots: INVISIBILITY_SPELLS },
  'lightning-bolt': diceByLevel(10),
  'mages-sword': { dice: later(roll(4, 6, 3)), ...HOSTILE },
  'magic-missile': { dice: { ...roll(1, 4, 1), strikes: { base: 1, after: 1, every: 2, max: 5 } } },
  'meteor-swarm': { dice: { ...roll(6, 6), strikes: 4 } },
  ...withForms('pain-strike', { dice: later(roll(1, 6)), conditions: ['sickened'] }, 'mass'),
  'polar-ray': { touch: 'ranged', ...diceByLevel(25) },
  'prismatic-spray': {
    versions: {
      other: version('Green, blue, indigo or violet beam', 'Rayon vert, bleu, indigo ou violet'),
      red: version('Red beam', 'Rayon rouge', { dice: flat(20) }),
      orange: version('Orange beam', 'Rayon orange', { dice: flat(40) }),
      yellow: version('Yellow beam', 'Rayon jaune', { dice: flat(80) }),
    },
    ...HOSTILE,
  },
  'produce-flame': { dice: later(roll(1, 6, perLevel(5))), ...PEACEFUL },
  'ray-of-frost': { touch: 'ranged', dice: roll(1, 3) },
  'scorching-ray': THREE_RAYS,
  'searing-light': {
    touch: 'ranged',
    ...diceVersions({
      creature: version('Creature', 'Créature', { dice: roll(perLevels(2, 5), 8) }),
      vulnerable: version('Undead vulnerable to light', 'Mort-vivant vulnérable à la lumière', diceByLevel(10, 8)),
      construct: version('Construct or object', 'Créature artificielle ou objet', { dice: roll(perLevels(2, 5), 6) }),
    }),
    undead: diceByLevel(10),
  },
  shatter: diceByLevel(10),
  'shocking-grasp': { touch: 'melee', ...diceByLevel(5) },
  shout: shout(5, 15, 2),
  'greater-shout': shout(10, 20, 4),
  sirocco: { dice: roll(4, 6, perLevel()), conditions: ['fatigued'] },
  snowball: { touch: 'ranged', ...diceByLevel(5) },
  'sound-burst': { dice: roll(1, 8), ...STUNNED, onSave: { dice: roll(1, 8) } },
  'spiritual-ally': { dice: later(roll(1, 10, { every: 3, max: 5 })), ...HOSTILE },
  'spiritual-weapon': { dice: later(roll(1, 8, { every: 3, max: 5 })), ...HOSTILE },
  stormbolts: { ...diceByLevel(20, 8), ...STUNNED },
  sunbeam: {
    dice: later(roll(4, 6)),
    undead: { dice: later(roll(perLevel(20), 6)) },
    ...counter(flat(perLevels(3, 6)), { en: 'beams', fr: 'rayons' }),
  },
  sunburst: {
    dice: roll(6, 6),
    conditions: ['blinded'],
    ...LINGERING,
    undead: { ...diceByLevel(25), conditions: ['blinded'], rounds: 'permanent' },
  },
  'sympathetic-vibration': { dice: later(roll(2, 10)), ...PEACEFUL },
  unhallow: { ...ward(2, AGAINST_ALIGNMENT.good), ...LINGERING, counters: ['hallow'], ...PEACEFUL },
  'vitriolic-mist': FIRE_SHIELD,
  'volcanic-storm': HAILSTORM,
  'wall-of-fire': { dice: later(roll(2, 6, perLevel(20))), ...HOSTILE },
  'wall-of-ice': { dice: later(roll(1, 6, perLevel())) },
  whirlwind: { dice: later(roll(3, 6)) },
};
