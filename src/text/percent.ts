import type { Locale } from './locale.ts';

/** An exact probability such as "11/20", to a tenth of a percent. Only certainty reads 0 or 100. */
export function percent({ units }: Locale, probability: string): string {
  const [chances = 0n, outOf = 1n] = probability.split('/').map(BigInt);
  const tenths = Number((chances * 2000n + outOf) / (2n * outOf));
  if (tenths === 0 && chances > 0n) return `<\u00a0${units.percentage(0.1)}`;
  if (tenths === 1000 && chances < outOf) return `>\u00a0${units.percentage(99.9)}`;
  return units.percentage(tenths / 10);
}
