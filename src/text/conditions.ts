import type { Condition, Happening } from '../engine/index.ts';

type Begun = Pick<Extract<Happening, { kind: 'effect-began' }>, 'conditions' | 'endsEarly'>;

/** Those of a new effect's conditions that last as long as it does. */
export function lastingConditions({ conditions = [], endsEarly = [] }: Begun): Condition[] {
  return conditions.filter((own) => !endsEarly.some((part) => part.conditions.includes(own)));
}
