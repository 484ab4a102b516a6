import { list, word } from '../schema/fields.ts';
import type { Effect } from '../state/effect.ts';
import { CONDITIONS, type Condition } from '../vocabulary.ts';
import { ofKind, operation } from './common.ts';

/** Conditions bring their own penalties, which a `bonus` does not repeat. */
export const condition = operation('condition', { conditions: list(word(CONDITIONS)) });

export function conditionsOf({ operations }: Effect): Condition[] {
  return ofKind(operations, 'condition').flatMap(({ conditions }) => conditions);
}
