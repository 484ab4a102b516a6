import type { HistoryEntry } from '../../campaign/journal.ts';

interface StoredStep {
  readonly step: { readonly do: string; readonly who?: unknown; readonly source?: string };
  readonly result?: { readonly who?: unknown };
}

function stepsOf({ line }: HistoryEntry): StoredStep[] {
  return (JSON.parse(line) as { steps?: StoredStep[] }).steps ?? [];
}

const storedSteps = new WeakMap<HistoryEntry, string>();

/** Read from the stored steps alone, since wording thousands of them would be slow. */
function names(entry: HistoryEntry, who: string): boolean {
  let steps = storedSteps.get(entry);
  if (steps === undefined) {
    steps = JSON.stringify(stepsOf(entry).map(({ step, result }) => [step, result?.who]));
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

/** The `trigger` steps played since the turn began. */
export function triggeredThisTurn(entries: readonly HistoryEntry[]): StoredStep['step'][] {
  const began = entries.findLastIndex((entry) =>
    stepsOf(entry).some(({ step }) => ['next', 'wait', 'initiative'].includes(step.do)),
  );
  return entries
    .slice(began + 1)
    .flatMap((entry) => stepsOf(entry).flatMap(({ step }) => (step.do === 'trigger' ? step : [])));
}
