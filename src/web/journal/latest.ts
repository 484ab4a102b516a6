import type { Deed } from '../../campaign/journal.ts';

const storedSteps = new WeakMap<Deed, string>();

/** Read from the stored steps alone, since wording thousands of them would be slow. */
function names(deed: Deed, who: string): boolean {
  let steps = storedSteps.get(deed);
  if (steps === undefined) {
    const stored = JSON.parse(deed.line) as { steps?: { step: unknown; result?: { who?: unknown } }[] };
    steps = JSON.stringify((stored.steps ?? []).map(({ step, result }) => [step, result?.who]));
    storedSteps.set(deed, steps);
  }
  return steps.includes(JSON.stringify(who));
}

/** The last `count` deeds that name a creature, or anyone, newest first. */
export function latest(deeds: readonly Deed[], count: number, who: string | undefined): Deed[] {
  const found: Deed[] = [];
  for (let place = deeds.length - 1; place >= 0 && found.length < count; place--) {
    const deed = deeds[place] as Deed;
    if (who === undefined || names(deed, who)) found.push(deed);
  }
  return found;
}
