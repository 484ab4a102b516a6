import type * as v from 'valibot';
import { spellAttackTerms } from '../landing/attacks.ts';
import { total } from '../result/terms.ts';
import { word } from '../schema/fields.ts';
import { operation } from './common.ts';
import { impose } from './condition.ts';
import type { Impact, Landing } from './impact.ts';
import type { Lasting } from './operation.ts';
import { attackFields } from './touch.ts';

/**
 * A combat maneuver against the target's CMD, rolled once for all. The operations after it answer to it as to a save. A
 * grapple then holds the target, and distracts it with that bonus (E5); a trip knocks it prone.
 */
export const maneuver = operation('maneuver', { is: word(['grapple', 'trip', 'other']), ...attackFields });
export type Maneuver = v.InferOutput<typeof maneuver>;

export function seize(landing: Landing, impact: Impact, given: Maneuver): Lasting | undefined {
  if (given.is === 'trip') impose(landing, impact, { kind: 'condition', conditions: ['prone'], stays: true });
  return given.is === 'grapple' ? { kind: 'grapple', cmb: total(spellAttackTerms(landing, given) ?? []) } : undefined;
}
