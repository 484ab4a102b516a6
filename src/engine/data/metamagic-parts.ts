import type { Spell } from '../spell/spell.ts';
import type { Condition, Descriptor, Save, Statistic } from '../vocabulary.ts';
import type { Rider } from './types.ts';

/** The limits and riders that several metamagic feats share. */

export function having(...words: readonly Descriptor[]): (spell: Spell) => boolean {
  return ({ descriptors }) => descriptors.some((word) => words.includes(word));
}

export function lacking(word: Descriptor, suits: (spell: Spell) => boolean): (spell: Spell) => boolean {
  return (spell) => !spell.descriptors.includes(word) && suits(spell);
}

/** Of a spell with no operations, only the description can tell. */
export function damaging({ mechanics }: Spell): boolean {
  return mechanics?.some(({ kind }) => kind === 'damage') ?? true;
}

export function instantArea({ aim, duration }: Spell): boolean {
  return aim.kind === 'area' && duration.kind === 'instantaneous';
}

export function singleTarget({ aim }: Spell): boolean {
  return (aim.kind === 'target' || aim.shape === 'ray') && (aim.count ?? 1) === 1;
}

export function deadly({ descriptors, mechanics = [] }: Spell): boolean {
  return (
    descriptors.includes('death') ||
    mechanics.some((one) => one.kind === 'negative-levels' || (one.kind === 'damage' && one.type === 'negative'))
  );
}

export const ROLLS: readonly Statistic[] = ['attack', 'saves', 'skills', 'abilityChecks'];

/** Whoever takes damage has the condition for a round a spell level. With a `save`, the spell's own negates it. */
export function inflicts(condition: Condition, save?: Save): Rider {
  return {
    when: ['damaged'],
    ...(save && { save, onSave: 'negates' }),
    operations: ({ level }) => [{ kind: 'condition', conditions: [condition], rounds: level }],
  };
}
