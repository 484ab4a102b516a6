import { word } from '../schema/fields.ts';
import type { Spell } from '../spell/spell.ts';
import { lastOf, operation } from './common.ts';

/** An attack roll comes first. */
export const touch = operation('touch', { range: word(['melee', 'ranged']) });

export function touchOf({ mechanics }: Spell): 'melee' | 'ranged' | undefined {
  return lastOf(mechanics, 'touch')?.range;
}
