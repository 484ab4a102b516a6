import type { ClassEntry, Spell } from '../../engine/index.ts';
import { featsOf, HEIGHTEN, knowledgeOf, listLevel, spellLevelsOf } from '../../engine/index.ts';
import type { ListedSpell } from '../parsed.ts';
import { LONGEST_ENTRY, withNotes } from '../phrases.ts';
import { type Context, matchSpell } from './context.ts';
import type { Derived } from './derived.ts';

/** An entry of a list, once its spell is found. */
export interface MatchedSpell extends ListedSpell {
  readonly spell: Spell;
  readonly metamagic: readonly string[];
  readonly level: number;
}

/** The spell's level in an ordinary slot, and in a domain or school slot. */
export function levelsOf({ caster }: Derived, spell: Spell): { plain?: number; special?: number } {
  const knowledge = knowledgeOf(caster, spell);
  if (typeof knowledge === 'string') return {};
  return { plain: knowledge.plain, special: caster.school === spell.school ? knowledge.plain : knowledge.special };
}

/** The printed level, less what metamagic adds. */
export function baseLevelOf({ profile }: Derived, { spell, metamagic, level }: MatchedSpell): number {
  const feats = metamagic.filter((feat) => feat !== HEIGHTEN);
  return level - spellLevelsOf(profile, spell, 0, { metamagic: feats }).effectiveLevel;
}

function findOne(listed: ListedSpell, derived: Derived, context: Context): MatchedSpell | undefined {
  const match = matchSpell(listed.text, context, (spell, metamagic) => {
    const added = featsOf(metamagic).reduce((sum, feat) => sum + feat.adjustment, 0);
    const { plain, special } = levelsOf(derived, spell);
    return [plain, special].some((level) => level !== undefined && level + added === (listed.level ?? level));
  });
  const level = listed.level ?? (match && levelsOf(derived, match.spell).plain);
  if (!match || level === undefined || level < 0 || level > 9) return undefined;
  return { ...listed, spell: match.spell, metamagic: match.metamagic, level, special: listed.special || match.marked };
}

export function findSpells(list: readonly ListedSpell[], derived: Derived, context: Context): MatchedSpell[] {
  return list.flatMap((listed) => {
    // The last two spells of a list may have "and" between them, and some lack their comma.
    const parts = listed.text
      .slice(0, LONGEST_ENTRY)
      .replace(/\) (?!et |and )(?=\p{Ll})/gu, ') and ')
      .split(/ (?:et|and|ET|AND) (?![^(]*\))/)
      .slice(0, 10);
    const exact = (text: string): boolean => matchSpell(text, context) !== undefined;
    const several = parts.length > 1 && !exact(listed.text) && parts.every(exact);
    const found = (several ? parts : [listed.text]).flatMap((text) => {
      const saveDc = several && withNotes(text).notes.length === 0 ? undefined : listed.saveDc;
      return findOne({ ...listed, text, saveDc }, derived, context) ?? [];
    });
    if (found.length === 0) context.report('spell', listed.text);
    return found;
  });
}

const MOST_EXTRA_SPELLS = 200;

/** The spells that the class list lacks, or has at another level. */
function extraSpellsOf(found: readonly MatchedSpell[], derived: Derived): ClassEntry['extraSpells'] {
  const prepares = derived.caster.rules.casting === 'prepared';
  const extra = new Map<string, number>();
  for (const entry of found) {
    const level = baseLevelOf(derived, entry);
    const { plain = Infinity } = levelsOf(derived, entry.spell);
    // A prepared spell may sit in a higher slot.
    const isUsual = prepares || entry.metamagic.length > 0 ? plain <= level : plain === level;
    if (!isUsual && level >= 0) extra.set(entry.spell.id, Math.min(level, extra.get(entry.spell.id) ?? level));
  }
  return [...extra].slice(0, MOST_EXTRA_SPELLS).map(([spell, level]) => ({ spell, level }));
}

/** `found` leaves out the copies in domain slots. A cleric's `spells` stay open, since she has her whole list. */
export function learnSpells(
  entry: ClassEntry,
  found: readonly MatchedSpell[],
  derived: Derived,
  context: Context,
): void {
  const { rules } = derived.caster;
  entry.extraSpells = extraSpellsOf(found, derived);
  if (rules.casting === 'prepared' && !rules.book) return;
  const allCantrips = rules.book && context.parsed.book?.allCantrips;
  const cantrips = allCantrips ? context.spells.all().filter((spell) => listLevel(rules, spell) === 0) : [];
  const usable = cantrips.filter((spell) => !entry.opposed?.includes(spell.school));
  entry.spells = [...new Set([...found.map(({ spell }) => spell), ...usable].map(({ id }) => id))];
}
