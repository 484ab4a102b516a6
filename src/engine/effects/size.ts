import type * as v from 'valibot';
import { sizeModifier } from '../creature/nature.ts';
import { word } from '../schema/fields.ts';
import { SIZES } from '../vocabulary.ts';
import { operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';
import type { Lasting } from './operation.ts';

/** Its bearer takes that size, and so that size's modifier to attacks and AC in place of its own. */
export const size = operation('size', { is: word(SIZES) });

export function resize({ play }: Landing, { profile }: Impact, given: v.InferOutput<typeof size>): Lasting | undefined {
  const own = profile?.sheet.size;
  if (profile && !own) play.assume({ who: profile.sheet.id, fact: 'is', traits: ['medium'] });
  const value = sizeModifier(given.is) - sizeModifier(own);
  return value === 0 ? undefined : { kind: 'bonus', to: ['attack', 'ac'], type: 'size', value };
}
