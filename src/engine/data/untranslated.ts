import type { Name } from '../vocabulary.ts';

/** For what pathfinder-fr.org does not name: French players use the English name, and would not find an invented one. */
export function untranslated(name: string): Name {
  return { en: name, fr: name };
}
