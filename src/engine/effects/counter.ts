import * as v from 'valibot';
import { rollFigure } from '../landing/amounts.ts';
import { whole, words } from '../schema/fields.ts';
import { formula } from '../spell/formula.ts';
import { lastOf, operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';

/** The effect ends when this many of `unit` (images, bolts) are used up. */
export const counter = operation('counter', {
  amount: formula(0, 100_000),
  max: v.optional(whole(1, 100_000)),
  unit: words,
});

export function counterOf(landing: Landing, impact: Impact): number | undefined {
  const given = lastOf(impact.operations, 'counter');
  return given && Math.min(given.max ?? Infinity, rollFigure(landing, impact, 'counter', given.amount, given));
}
