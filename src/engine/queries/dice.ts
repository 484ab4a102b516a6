import type { Throw } from '../dice/dice.ts';
import { entropy } from '../dice/random.ts';
import { Roller } from '../dice/roller.ts';

/** The sum of the dice that a step asks for, for a player who would rather not roll them. */
export function rollFor({ id, count, sides }: Throw): number {
  return new Roller(undefined, entropy).sum({ id, count, sides });
}
