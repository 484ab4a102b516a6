import type * as v from 'valibot';
import { scaled } from '../spell/formula.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import type { Effect } from '../state/effect.ts';
import { lastOf, operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';
import type { Lasting } from './operation.ts';

export const spellResistance = operation('spell-resistance', { value: scaled(0, 200) });

export function giveSpellResistance(
  { figures }: Landing,
  _: Impact,
  given: v.InferOutput<typeof spellResistance>,
): Lasting {
  return { ...given, value: atCasterLevel(given.value, figures.casterLevel) };
}

export function spellResistanceOf({ operations }: Effect): number {
  return lastOf(operations, 'spell-resistance')?.value ?? 0;
}
