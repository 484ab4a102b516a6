import { advanceable } from '../../../rules/creature/casters.ts';
import { CLASSES } from '../../../rules/data/classes.ts';
import { PRESTIGE_CLASSES } from '../../../rules/data/prestige-classes.ts';
import type { ClassEntry, Sheet } from '../../../rules/schema/sheet.ts';
import { withClass } from '../sheets.ts';

export const MOST_CLASSES = 12;
const TOP_LEVEL = 20;
/** Where a new caster's key ability starts, for the user to change. */
const USUAL_SCORE = 16;

export function topLevelOf(classId: string): number {
  return PRESTIGE_CLASSES[classId]?.maxLevel ?? TOP_LEVEL;
}

/** For each track of a prestige class, the classes that it could advance. */
export function tracksOf(entry: ClassEntry, entries: readonly ClassEntry[]): string[][] | undefined {
  const prestige = PRESTIGE_CLASSES[entry.class];
  return prestige && advanceable(prestige, entries);
}

/** After a class comes or goes, each prestige track keeps its class or takes the first that fits. */
export function withAdvances(entries: readonly ClassEntry[]): ClassEntry[] {
  return entries.map((entry) => {
    const advances = tracksOf(entry, entries)?.flatMap(
      (track) => track.find((id) => entry.advances?.includes(id)) ?? track.slice(0, 1),
    );
    return advances ? { ...entry, advances } : entry;
  });
}

/** A casting class that `before` lacks gets a score to cast with, unless the sheet has one. */
export function withKeyScores(sheet: Sheet, before: Sheet | undefined): Sheet {
  const scores = (sheet.classes ?? [])
    .filter((entry) => !before?.classes?.some((old) => old.class === entry.class))
    .flatMap((entry) => CLASSES[entry.class]?.ability ?? [])
    .map((ability) => [ability, USUAL_SCORE]);
  return scores.length === 0 ? sheet : { ...sheet, abilities: { ...Object.fromEntries(scores), ...sheet.abilities } };
}

export function levelledUp(sheet: Sheet, entry: ClassEntry): Sheet {
  const raised = withClass(sheet, entry.class, { level: entry.level + 1 });
  return sheet.hitDice === undefined ? raised : { ...raised, hitDice: sheet.hitDice + 1 };
}
