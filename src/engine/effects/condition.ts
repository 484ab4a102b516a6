import * as v from 'valibot';
import { flag, list, modifier, whole, word } from '../schema/fields.ts';
import type { Effect } from '../state/effect.ts';
import { CONDITIONS, type Condition } from '../vocabulary.ts';
import { operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';
import type { Lasting } from './operation.ts';

/** Conditions bring their own penalties, which a `bonus` does not repeat. One that `stays` is no effect: the table ends it. */
export const condition = operation('condition', { conditions: list(word(CONDITIONS)), stays: flag });

/** What a grapple by a spell leaves. */
export const grapple = v.strictObject({
  kind: v.literal('grapple'),
  cmb: modifier,
  rounds: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
});

export function impose(
  { play }: Landing,
  { profile }: Impact,
  given: v.InferOutput<typeof condition>,
): Lasting | undefined {
  if (!given.stays) return { kind: 'condition', conditions: given.conditions };
  if (!profile) return undefined;
  const { id: who, situation } = play.creature(profile.sheet.id);
  const added = given.conditions.filter((one) => !situation.conditions.includes(one));
  if (added.length === 0) return undefined;
  play.emit({ type: 'situation', who, situation: { ...situation, conditions: [...situation.conditions, ...added] } });
  play.tell({ kind: 'conditions-began', who, conditions: added });
  return undefined;
}

export function conditionsOf({ operations }: Pick<Effect, 'operations'>): Condition[] {
  return operations.flatMap((one) =>
    one.kind === 'condition' ? one.conditions : one.kind === 'grapple' ? 'grappled' : [],
  );
}
