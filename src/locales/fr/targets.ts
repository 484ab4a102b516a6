import { lower, spaced } from '../../text/intl.ts';
import { entry } from '../../text/messages.ts';
import type { targets as en } from '../en/targets.ts';
import { de, units } from './units.ts';
import { vocabulary } from './vocabulary.ts';

const { count, list, number } = units;

const ADJECTIVES = { bludgeoning: 'contondants', piercing: 'perforants', slashing: 'tranchants', untyped: 'sans type' };
const ofType = (id: string): string => entry(ADJECTIVES, id) ?? de(lower(entry(vocabulary.damageType, id) ?? id));

export const targets: typeof en = {
  damage: (amount, types, nonlethal) =>
    spaced(`${count(amount, 'point')} de dégâts`, list(types.map(ofType)), nonlethal && 'non létaux'),
  ability: (amount, ability, drain) =>
    `${drain ? 'diminution permanente' : 'affaiblissement'} de ${count(amount, 'point')} ${de(ability)}`,
  hpLeft: (current, max) => `désormais ${number(current)}/${number(max)} pv`,
  rolls: (rolls) => count(rolls, 'jet'),
  defences: {
    lessened: 'moitié pour cette cible',
    all: 'esquive totale',
    half: 'esquive extraordinaire',
    halved: 'demi-dégâts',
    vulnerable: 'vulnérabilité',
    immune: 'immunité',
    protection: 'protection',
    resistance: 'résistance',
    reduction: 'réduction de dégâts',
    most: 'au plus',
  },
  obstacles: {
    'hit-dice': 'hors de la limite de DV',
    'hit-points': 'hors de la limite de points de vie',
    excluded: 'le lanceur l’épargne',
    description: 'd’après la description du sort',
  },
  immuneTo: (what) => `immunité (${what})`,
  wardedBy: (spell) => `sort arrêté par ${spell}`,
  dead: 'mort',
  assumed: (who, facts) => `Supposé pour ${who} : ${facts}.`,
  assumptions: {
    'hit-dice': 'dans la limite de DV',
    'hit-points': 'dans la limite de points de vie',
    hit: 'l’attaque touche',
  },
  due: (spell, who) => `Le sort ${spell} ${de(who)} peut agir ce round : déclenchez-le sur ceux qu’il atteint.`,
};
