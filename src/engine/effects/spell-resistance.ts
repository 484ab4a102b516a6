import * as v from 'valibot';
import { word } from '../schema/fields.ts';
import { scaled } from '../spell/formula.ts';
import type { Effect } from '../state/effect.ts';
import { ALIGNMENTS } from '../vocabulary.ts';
import { lastOf, operation } from './common.ts';

export const spellResistance = operation('spell-resistance', {
  value: scaled(0, 200),
  /** Only against spells of this alignment, or its casters'. */
  from: v.optional(word(ALIGNMENTS)),
});

export function spellResistanceOf({ operations }: Effect): number {
  return lastOf(operations, 'spell-resistance')?.value ?? 0;
}
