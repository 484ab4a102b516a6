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
  let twoAbove: number[] = [];
  let above: number[] = [];
  for (let j = 0; j <= width; j++) above.push(j);
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= width; j++) {
      const changed = (above[j - 1] as number) + (typed[i - 1] === name[j - 1] ? 0 : 1);
      let cost = Math.min(changed, (above[j] as number) + 1, (row[j - 1] as number) + 1);
      if (i > 1 && j > 1 && typed[i - 1] === name[j - 2] && typed[i - 2] === name[j - 1]) {
        cost = Math.min(cost, (twoAbove[j - 2] as number) + 1);
      }
      row.push(cost);
      if (cost < least) least = cost;
    }
    if (least > allowed) return Infinity;
    twoAbove = above;
    above = row;
  }
  const typos = Math.min(...above);
  return above[name.length] === typos ? typos : typos + 0.5;
}
