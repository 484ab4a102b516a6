import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded choices, for steps that depend on how the game has gone so far. */
export function chanceFrom(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const random = new fc.Random(generator);
  const between = (least: number, most: number) => random.nextInt(least, most);
  const some = <T>(items: readonly T[], count: number) => {
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(between(0, left.length - 1), 1)).flat() as T[];
  };
  const one = <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T;
  return { between, some, one, of: (probability: number) => between(0, 999) < 1000 * probability };
}

export type Chance = ReturnType<typeof chanceFrom>;
