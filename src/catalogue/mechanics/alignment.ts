/** The evocations that come in four, one for each alignment. */
import type { Mechanics, Payload } from '../../rules/spell/mechanics.ts';
import {
  diceByLevel,
  diceVersions,
  flat,
  gives,
  later,
  type MechanicsTable,
  minutes,
  penalty,
  perLevel,
  perLevels,
  roll,
  type Version,
  version,
} from './builders.ts';

const SLOWED = gives(penalty(['attack', 'ac', 'reflex'], 1));
const BLINDED: Payload = { conditions: ['blinded'], rounds: flat(1) };
const DAZED: Payload = { conditions: ['dazed'], rounds: flat(1) };

function smite(onCreature: Payload, onOutsider = onCreature): Mechanics {
  return diceVersions({
    creature: version('Creature of the opposite alignment', 'Créature de l’alignement opposé', {
      dice: roll(perLevels(2, 5), 8),
      ...onCreature,
    }),
    outsider: version('Outsider of the opposite alignment', 'Extérieur de l’alignement opposé', {
      ...diceByLevel(10),
      ...onOutsider,
    }),
  });
}

function bolt(onOutsider: Payload): Mechanics {
  return { touch: 'ranged', ...smite({}, onOutsider) };
}

/** A word does more the further the hearer's Hit Dice are below the caster level. Each version has its worst effect. */
function word(equal: Payload, oneBelow: Payload, fiveBelow: Payload): Mechanics {
  const below = (levels: number, payload: Payload): Version =>
    version(`Hit Dice up to caster level − ${levels}`, `DV jusqu’au NLS − ${levels}`, payload);
  // Taken instead of dying, by one who saves.
  const dice = roll(3, 6, perLevel(25));
  return {
    dice: later(dice),
    versions: {
      equal: version('Hit Dice equal to caster level', 'DV égaux au NLS', equal),
      'one-below': below(1, oneBelow),
      'five-below': below(5, fiveBelow),
      'ten-below': below(10, { onSave: { ...fiveBelow.onSave, dice } }),
    },
  };
}

const STUNNED: Payload = { conditions: ['stunned'], rounds: flat(1) };
const PARALYZED: Payload = {
  conditions: ['paralyzed'],
  rounds: minutes(roll(1, 10)),
  onSave: { conditions: ['paralyzed'], rounds: flat(1) },
};
const DEAFENED: Payload = { conditions: ['deafened'], rounds: roll(1, 4) };
const WEAKENED: Payload = {
  bonuses: [{ to: 'str', value: 0, dice: { count: 2, sides: 6 }, penalty: true }],
  rounds: roll(2, 4),
};

export const ALIGNED_EVOCATIONS: MechanicsTable = {
  'chaos-hammer': smite({ ...SLOWED, rounds: roll(1, 6) }),
  'holy-smite': smite(BLINDED),
  'orders-wrath': smite(DAZED),
  'unholy-blight': smite({ conditions: ['sickened'], rounds: roll(1, 4) }),

  'arrow-of-law': bolt(DAZED),
  'dread-bolt': bolt({ conditions: ['sickened'], rounds: flat(1) }),
  'shard-of-chaos': bolt({ ...SLOWED, rounds: flat(1) }),
  'spear-of-purity': bolt(BLINDED),

  blasphemy: word(DAZED, WEAKENED, PARALYZED),
  dictum: word(DEAFENED, DEAFENED, PARALYZED),
  'holy-word': word(
    DEAFENED,
    { conditions: ['blinded'], rounds: roll(2, 4), onSave: { conditions: ['blinded'], rounds: roll(1, 4) } },
    PARALYZED,
  ),
  'word-of-chaos': word(DEAFENED, STUNNED, STUNNED),
};
