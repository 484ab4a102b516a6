import type { Spell } from '../spell/spell.ts';
import type { Descriptor } from '../vocabulary.ts';

/** The other spell, cast or running. */
export interface Opponent {
  readonly id: string;
  readonly level: number;
  readonly descriptors: readonly Descriptor[];
}

/** S9: whether a spell of that level counters and dispels another as its opposite. */
export function opposes(spell: Spell, level: number, other: Opponent): boolean {
  if (spell.mechanics?.opposes?.includes(other.id)) return true;
  const pits = (own: Descriptor, theirs: Descriptor): boolean =>
    spell.descriptors.includes(own) && other.descriptors.includes(theirs);
  return other.level <= level && other.id !== spell.id && (pits('light', 'darkness') || pits('darkness', 'light'));
}
