import * as v from 'valibot';
import { isUnliving } from '../creature/nature.ts';
import { rollFigure } from '../landing/amounts.ts';
import { flag } from '../schema/fields.ts';
import { multipliedFormula } from '../spell/formula.ts';
import { operation } from './common.ts';
import { creatureIn, damageTo, type Impact, type Landing } from './impact.ts';
import type { Lasting } from './operation.ts';

export const temporaryHp = operation('temporary-hp', {
  amount: v.optional(multipliedFormula(10_000)),
  /** They are the effect's counter, so that it ends with them. */
  counted: flag,
  /** For the caster: as many as the victim has just taken, up to what would kill it. */
  stolen: flag,
});

function stolenFrom({ play }: Landing, victim: Impact): number {
  const { profile } = victim;
  const most = profile?.hp && profile.hp.current + (isUnliving(profile.sheet) ? 0 : profile.score('con'));
  return Math.min(damageTo(play, creatureIn(victim)), most ?? Infinity);
}

export function giveTemporaryHp(
  landing: Landing,
  impact: Impact,
  given: v.InferOutput<typeof temporaryHp>,
): Lasting | undefined {
  const { counted, stolen } = given;
  const amount =
    stolen && impact.victim
      ? stolenFrom(landing, impact.victim)
      : rollFigure(landing, impact, 'temporary-hp', given.amount ?? 0, given);
  return amount > 0 || counted ? { kind: 'temporary-hp', amount, ...(counted && { counted }) } : undefined;
}
