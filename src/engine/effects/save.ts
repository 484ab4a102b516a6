import * as v from 'valibot';
import { whole, word } from '../schema/fields.ts';
import { SAVES } from '../vocabulary.ts';
import { operation } from './common.ts';

/**
 * A save that the operations after it answer to, in place of the stat block's. One that follows another is rolled only if
 * that one failed, unless its `onSave` is `full`.
 */
export const save = operation('save', {
  save: word([...SAVES, 'none']),
  /** Added to the DC. */
  dc: v.optional(whole(-100, 100)),
  /** In place of the spell's DC. */
  fixedDc: v.optional(whole(0, 100)),
  /** Added to the roll. */
  bonus: v.optional(whole(-100, 100)),
});
