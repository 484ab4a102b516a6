import * as v from 'valibot';
import { name, whole } from '../schema/fields.ts';
import type { Effect } from '../state/effect.ts';
import { lastOf, operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';
import { versionsOf } from './version.ts';

/** Greater, mass and communal forms name the plain spell here. They never add up: the higher `strength` (0) applies. */
export const family = operation('family', { of: name, strength: v.optional(whole(-10, 10)) });

export function familyOf({ spell }: Landing, impact: Impact): Pick<Effect, 'family' | 'version' | 'strength'> {
  const stated = lastOf(impact.operations, 'family');
  const { of = spell.id, strength } = stated ?? {};
  const { version } = impact;
  const apart = versionsOf(spell).some(({ id, coexists }) => coexists && id === version);
  return {
    // Instantaneous effects add up (S13), unless they are of a named family.
    ...((stated || spell.duration.kind !== 'instantaneous') && { family: apart ? `${of} ${version}` : of }),
    ...(version !== undefined && { version }),
    ...(strength && { strength }),
  };
}
