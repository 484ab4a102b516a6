/** What spells of several schools have in common. */
import type { Mechanics, Payload, SpellBonus, SpellDice } from '../../rules/spell/mechanics.ts';
import type { Scaled } from '../../rules/spell/scaling.ts';
import type { Ability, Descriptor, Name } from '../../rules/vocabulary.ts';
import {
  bonus,
  gives,
  healing,
  type MechanicsTable,
  perLevel,
  roll,
  type Situation,
  type Versions,
  version,
  when,
} from './builders.ts';

function against(descriptor: Descriptor, en: string, fr: string): Situation {
  return { ...when(en, fr), against: descriptor };
}

export const AGAINST_FEAR = against('fear', 'against fear', 'contre la terreur');
export const AGAINST_POISON = against('poison', 'against poison', 'contre le poison');
export const AGAINST_DEATH = against('death', 'against death effects', 'contre les effets de mort');
export const AGAINST_MIND = against('mind-affecting', 'against mind-affecting effects', 'contre les effets mentaux');
export const IN_THE_AREA = when('inside the area', 'dans la zone');
export const IN_MELEE = when('in melee', 'au corps à corps');
export const AT_RANGE = when('with ranged attacks', 'aux attaques à distance');
export const WITH_THE_WEAPON = when('with that weapon', 'avec cette arme');

export const AGAINST_ALIGNMENT = {
  chaos: when('against chaotic creatures', 'contre les créatures chaotiques'),
  evil: when('against evil creatures', 'contre les créatures mauvaises'),
  good: when('against good creatures', 'contre les créatures bonnes'),
  law: when('against lawful creatures', 'contre les créatures loyales'),
} as const;

export const DAMAGE_ABSORBED: Name = { en: 'points of damage', fr: 'points de dégâts' };
export const TEMPORARY_HIT_POINTS: Name = { en: 'temporary hit points', fr: 'points de vie temporaires' };

export const ENERGIES: Versions = {
  fire: version('Fire', 'Feu'),
  acid: version('Acid', 'Acide'),
  cold: version('Cold', 'Froid'),
  electricity: version('Electricity', 'Électricité'),
  sonic: version('Sonic', 'Son'),
};

export function abilityVersions(payload: (ability: Ability) => Payload): Versions {
  return {
    str: version('Strength', 'Force', payload('str')),
    dex: version('Dexterity', 'Dextérité', payload('dex')),
    con: version('Constitution', 'Constitution', payload('con')),
    int: version('Intelligence', 'Intelligence', payload('int')),
    wis: version('Wisdom', 'Sagesse', payload('wis')),
    cha: version('Charisma', 'Charisme', payload('cha')),
  };
}

export const FEAR_SPELLS = ['bane', 'cause-fear', 'doom', 'fear', 'scare', 'symbol-of-fear'];
export const INVISIBILITY_SPELLS = [
  'invisibility',
  'greater-invisibility',
  'mass-invisibility',
  'invisibility-sphere',
  'vanish',
];

/** A deflection bonus to AC, and as much resistance on saves. */
export function ward(value: number, situation?: Situation, ...others: readonly SpellBonus[][]): Payload {
  return gives(bonus('ac', 'deflection', value, situation), bonus('saves', 'resistance', value, situation), ...others);
}

export function enchantedWeapon(value: Scaled, situation = WITH_THE_WEAPON): Payload {
  return gives(bonus(['attack', 'damage'], 'enhancement', value, situation));
}

export function positiveEnergy(dice: SpellDice): Mechanics {
  return { dice: healing(dice), undead: { dice } };
}

export function negativeEnergy(dice: SpellDice): Mechanics {
  return { dice, undead: { dice: healing(dice) } };
}

/** The eight cure or inflict spells: a d8 and 5 to the cap for each rank, and 20 more to the cap of a mass form. */
export function woundSpells(conversion: 'cure' | 'inflict'): MechanicsTable {
  const energy = conversion === 'cure' ? positiveEnergy : negativeEnergy;
  const touch: Mechanics = conversion === 'inflict' ? { touch: 'melee' } : {};
  return Object.fromEntries(
    ['light', 'moderate', 'serious', 'critical'].flatMap((wounds, index) => {
      const rank = index + 1;
      const id = `${conversion}-${wounds}-wounds`;
      return [
        [id, { ...energy(roll(rank, 8, perLevel(5 * rank))), ...touch, conversion }],
        [`mass-${id}`, { ...energy(roll(rank, 8, perLevel(5 * rank + 20))), conversion }],
      ];
    }),
  );
}
