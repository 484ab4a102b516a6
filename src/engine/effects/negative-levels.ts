import type * as v from 'valibot';
import { rollFigure } from '../landing/amounts.ts';
import { formula } from '../spell/formula.ts';
import type { Effect } from '../state/effect.ts';
import { ofKind, operation } from './common.ts';
import { type Impact, type Landing, multiplierOf } from './impact.ts';
import type { Lasting } from './operation.ts';

/** Temporary ones, for as long as the effect runs. */
export const negativeLevels = operation('negative-levels', { amount: formula(0, 200) });

export function drainLevels(
  landing: Landing,
  impact: Impact,
  given: v.InferOutput<typeof negativeLevels>,
): Lasting | undefined {
  if (impact.profile && landing.play.creature(impact.profile.sheet.id).life.diedAt !== null) return undefined;
  const amount = rollFigure(landing, impact, 'negative-levels', given.amount, given, multiplierOf(impact));
  return { kind: 'negative-levels', amount };
}

export function negativeLevelsOf({ operations }: Effect): number {
  return ofKind(operations, 'negative-levels').reduce((sum, { amount }) => sum + amount, 0);
}
