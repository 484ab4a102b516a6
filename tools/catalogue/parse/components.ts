import type { Components } from '../../../src/engine/spell/spell.ts';
import { tidy } from './words.ts';

const VARIABLE = /\bper\b|\/|\beach\b|\bfor every\b|\bor more for\b|×|\d ?x\b|\bequal to\b|\bvalue of\b|\btimes\b/;

/** The gold that a component costs. A price that depends on the target, or a choice of prices, is no figure. */
export function parsePrice(printed: string): number | 'see-description' | undefined {
  const text = tidy(printed);
  const prices = [...text.matchAll(/(\d+)\+? ?(gp|sp|cp|gold pieces?)\b/g)];
  const [price] = prices;
  if (!price) return /\b(worth|costs|costing|gp)\b|^see (text|below|table)/.test(text) ? 'see-description' : undefined;
  if (prices.length > 1 || VARIABLE.test(text)) return 'see-description';
  return Number(price[1]) / ({ sp: 10, cp: 100 }[price[2] as string] ?? 1);
}

/** Reads a line such as "V, S, M/DF (diamond dust worth 250 gp)". */
export function parseComponents(printed: string): Components {
  const components: { -readonly [Key in keyof Components]: Components[Key] } = { verbal: false, somatic: false };
  if (/^V or S$/.test(printed)) return { verbal: true, somatic: true, verbalOrSomatic: true };
  const component = /\b((?:DF|[VSMF])(?: ?\/ ?(?:DF|[MF]))*)\b(?: ?\(((?:[^()]|\([^()]*\))*)\)?)?/g;
  for (const [, letters = '', detail = ''] of printed.matchAll(component)) {
    const kinds = letters.split(/ ?\/ ?/);
    const price = parsePrice(detail);
    const held = kinds.includes('M') ? 'material' : kinds.includes('F') ? 'focus' : undefined;
    if (kinds.includes('V')) components.verbal = true;
    if (kinds.includes('S')) components.somatic = true;
    if (kinds.includes('DF')) components.divineFocus = held ?? true;
    if (held) components[held] = true;
    if (held && price !== undefined) components[`${held}Gp`] = price;
  }
  return components;
}
