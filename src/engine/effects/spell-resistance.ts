import { scaled } from '../spell/formula.ts';
import type { Effect } from '../state/effect.ts';
import { lastOf, operation } from './common.ts';

export const spellResistance = operation('spell-resistance', { value: scaled(0, 200) });

export function spellResistanceOf({ operations }: Effect): number {
  return lastOf(operations, 'spell-resistance')?.value ?? 0;
}
