import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Rolls one die: a whole number from 1 to `sides`. */
export type Random = (sides: number) => number;

const WORDS = 2 ** 16;
const pool = new Uint16Array(8192);
let drawn = pool.length;

/** Real entropy, for real play. */
export const entropy: Random = (sides) => {
  // Words past the last whole multiple of `sides` would favour the low faces.
  const limit = WORDS - (WORDS % sides);
  for (;;) {
    if (drawn === pool.length) {
      crypto.getRandomValues(pool);
      drawn = 0;
    }
    const word = pool[drawn++] as number;
    if (word < limit) return (word % sides) + 1;
  }
};

/** Neighbouring seeds and places would otherwise begin with related rolls. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The dice of one step, from the seed and the step's place, so that a new process does not repeat the first roll. */
export function seeded(seed: number, place: number): Random {
  const a = scramble(seed ^ scramble(seed / 2 ** 32 + 1));
  const b = scramble(a + scramble(place + 1));
  const generator = xoroshiro128plusFromState([scramble(a ^ b), b, scramble(b + 1), scramble(b + 2)]);
  return (sides) => uniformInt(generator, 1, sides);
}
