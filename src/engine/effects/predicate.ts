import * as v from 'valibot';
import { list, name, word } from '../schema/fields.ts';
import type { Creature } from '../state/state.ts';

/** When an operation applies. Every field must hold, and a list holds if any of its items does. */
export const predicate = v.strictObject({
  version: v.optional(list(name)),
  side: v.optional(word(['ally', 'foe'])),
  is: v.optional(list(word(['undead']))),
});
export type Predicate = v.InferOutput<typeof predicate>;

/** What a predicate is asked about. With no creature, it is the usual target. */
export interface Subject {
  readonly version: string | undefined;
  readonly creature?: Creature;
  readonly foe?: boolean;
}

export function holds({ version, side, is }: Predicate, subject: Subject): boolean {
  return (
    (!version || version.includes(subject.version ?? '')) &&
    (!side || (side === 'foe') === Boolean(subject.foe)) &&
    (!is || subject.creature?.sheet.undead === true)
  );
}
