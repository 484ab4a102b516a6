import type { DamageType } from '../../engine/index.ts';
import { lower, spaced } from '../../text/intl.ts';
import { units } from './units.ts';
import { vocabulary } from './vocabulary.ts';

const { count, list, number } = units;

/** What a spell did to a creature. */
export const targets = {
  damage: (amount: number, types: readonly string[], nonlethal: boolean): string =>
    spaced(
      number(amount),
      nonlethal && 'nonlethal',
      list(types.map((id) => lower(vocabulary.damageType[id as DamageType] ?? id))),
      'damage',
    ),
  ability: (amount: number, ability: string, drain: boolean): string =>
    `${number(amount)} ${ability} ${drain ? 'drain' : 'damage'}`,
  hpLeft: (current: number, max: number): string => `now ${number(current)}/${number(max)} hp`,
  rolls: (rolls: number): string => count(rolls, 'roll'),
  defences: {
    lessened: 'halved for this target',
    all: 'evasion',
    half: 'improved evasion',
    halved: 'half damage',
    vulnerable: 'vulnerability',
    immune: 'immunity',
    protection: 'protection',
    resistance: 'resistance',
    reduction: 'damage reduction',
    most: 'at most',
  },
  obstacles: {
    'hit-dice': 'outside its limit of Hit Dice',
    'hit-points': 'outside its limit of hit points',
    excluded: 'left out by the caster',
    description: 'by the spell’s description',
  },
  immuneTo: (what: string): string => `immune to ${what}`,
  wardedBy: (spell: string): string => `stopped by ${spell}`,
  dead: 'dead',
  assumed: (who: string, facts: string): string => `Assumed for ${who}: ${facts}.`,
  assumptions: {
    'hit-dice': 'within the limit of Hit Dice',
    'hit-points': 'within the limit of hit points',
    hit: 'the attack hits',
  },
  due: (spell: string, who: string): string => `${who}’s ${spell} can act this round: trigger it on those it reaches.`,
};
