import type { HistoryEntry } from '../../campaign/journal.ts';

const storedSteps = new WeakMap<HistoryEntry, string>();

/** Read from the stored steps alone, since wording thousands of them would be slow. */
function names(entry: HistoryEntry, who: string): boolean {
  let steps = storedSteps.get(entry);
  if (steps === undefined) {
    const stored = JSON.parse(entry.line) as { steps?: { step: unknown; result?: { who?: unknown } }[] };
    steps = JSON.stringify((stored.steps ?? []).map(({ step, result }) => [step, result?.who]));
    storedSteps.set(entry, steps);
  }
  return steps.includes(JSON.stringify(who));
}

/** The last `count` entries that name a creature, or anyone, newest first. */
export function latest(entries: readonly HistoryEntry[], count: number, who: string | undefined): HistoryEntry[] {
  const found: HistoryEntry[] = [];
  for (let place = entries.length - 1; place >= 0 && found.length < count; place--) {
    const entry = entries[place] as HistoryEntry;
    if (who === undefined || names(entry, who)) found.push(entry);
  }
  return found;
}
