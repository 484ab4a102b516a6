import type { DamageType, Immunity } from '../vocabulary.ts';

export interface TypeTraits {
  readonly immune?: readonly Immunity[];
  readonly vulnerable?: readonly DamageType[];
}

const UNFEELING: readonly Immunity[] = ['paralyzed', 'poison', 'sleep', 'stunned'];
const UNLIVING: readonly Immunity[] = [
  ...UNFEELING,
  ...([
    'mind-affecting',
    'bleed',
    'death',
    'disease',
    'ability-drain',
    'energy-drain',
    'fatigued',
    'exhausted',
    'nonlethal',
  ] as const),
];

/** What a type or a subtype brings (E1). */
export const TYPE_TRAITS: Readonly<Record<string, TypeTraits>> = {
  undead: { immune: UNLIVING },
  construct: { immune: [...UNLIVING, 'necromancy', 'ability-damage'] },
  plant: { immune: [...UNFEELING, 'mind-affecting', 'polymorph'] },
  ooze: { immune: [...UNFEELING, 'mind-affecting', 'polymorph', 'critical-hits'] },
  vermin: { immune: ['mind-affecting'] },
  dragon: { immune: ['sleep', 'paralyzed'] },
  elemental: { immune: [...UNFEELING, 'bleed', 'critical-hits'] },
  fire: { immune: ['fire'], vulnerable: ['cold'] },
  cold: { immune: ['cold'], vulnerable: ['fire'] },
  incorporeal: { immune: ['critical-hits', 'grappled', 'pinned', 'prone'] },
  swarm: { immune: ['critical-hits', 'grappled', 'pinned', 'prone', 'staggered'] },
};
