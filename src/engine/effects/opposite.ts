import { flag, list, name } from '../schema/fields.ts';
import type { Spell } from '../spell/spell.ts';
import type { Descriptor } from '../vocabulary.ts';
import { ofKind, operation } from './common.ts';

/** The spells that this one counters and, unless `countersOnly`, dispels. */
export const opposite = operation('opposite', { spells: list(name), countersOnly: flag });

/** The other spell, cast or running. */
export interface Opponent {
  readonly id: string;
  readonly level: number;
  readonly descriptors: readonly Descriptor[];
}

/** Whether a spell of that level dispels another as its opposite, or with `countering` counters it (S9). */
export function opposes(spell: Spell, level: number, other: Opponent, countering = false): boolean {
  const named = ofKind(spell.mechanics, 'opposite').filter(({ countersOnly }) => countering || !countersOnly);
  if (named.some(({ spells }) => spells.includes(other.id))) return true;
  const pits = (own: Descriptor, theirs: Descriptor): boolean =>
    spell.descriptors.includes(own) && other.descriptors.includes(theirs);
  return other.level <= level && other.id !== spell.id && (pits('light', 'darkness') || pits('darkness', 'light'));
}
