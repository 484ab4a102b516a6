import { LONGEST_NAME } from './names.ts';

/** The table of edit distances, shared by every comparison so that none allocates. */
const costs = new Uint8Array((LONGEST_NAME + 4) ** 2);

/** How many slips are forgiven in a word or a name of this length. */
export function typosAllowed(length: number): number {
  if (length < 3) return 0;
  if (length < 6) return 1;
  return length < 12 ? 2 : 3;
}

/** A slip in both of the first two letters is rare, and ruling it out spares most of the counting. */
function startAlike(typed: string, name: string): boolean {
  return typed[0] === name[0] || typed[1] === name[1] || typed[0] === name[1] || typed[1] === name[0];
}

/**
 * The fewest letters added, dropped, changed or swapped that turn `typed` into the start of `name`, plus a half if
 * the name goes on. Infinity when there are too many to forgive.
 */
export function typosIn(typed: string, name: string): number {
  const allowed = typosAllowed(typed.length);
  if (name.length < typed.length - allowed || !startAlike(typed, name)) return Infinity;
  const width = Math.min(name.length, typed.length + allowed);
  const stride = width + 1;
  for (let j = 0; j <= width; j++) costs[j] = j;
  let least = 0;
  for (let i = 1; i <= typed.length; i++) {
    const letter = typed.charCodeAt(i - 1);
    costs[i * stride] = least = i;
    for (let j = 1, at = i * stride + 1; j <= width; j++, at++) {
      let cost = costs[at - stride - 1] as number;
      if (letter !== name.charCodeAt(j - 1)) {
        const swapped = letter === name.charCodeAt(j - 2) && typed.charCodeAt(i - 2) === name.charCodeAt(j - 1);
        if (swapped) cost = Math.min(cost, costs[at - 2 * stride - 2] as number);
        cost = 1 + Math.min(cost, costs[at - stride] as number, costs[at - 1] as number);
      }
      costs[at] = cost;
      if (cost < least) least = cost;
    }
    if (least > allowed) return Infinity;
  }
  return width === name.length && costs[typed.length * stride + width] === least ? least : least + 0.5;
}
