import * as v from 'valibot';
import { rollFigure } from '../landing/amounts.ts';
import { flag, whole, words } from '../schema/fields.ts';
import { formula } from '../spell/formula.ts';
import { lastOf, operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';

/** The effect ends when this many of `unit` (images, bolts) are used up. */
export const counter = operation('counter', {
  amount: formula(0, 100_000),
  max: v.optional(whole(1, 100_000)),
  unit: words,
  /** Each time that the spell strikes takes one. */
  perUse: flag,
});

export function counterOf(landing: Landing, impact: Impact): number | undefined {
  const given = lastOf(impact.operations, 'counter');
  if (!given) return undefined;
  const used = given.perUse && landing.play.result.amounts ? 1 : 0;
  return Math.min(given.max ?? Infinity, rollFigure(landing, impact, 'counter', given.amount, given)) - used;
}
