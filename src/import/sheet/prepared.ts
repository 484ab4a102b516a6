import type { ClassEntry, PreparedSpell } from '../../engine/index.ts';
import { HEIGHTEN, MAX_EFFECTIVE_LEVEL, refuseLevels, spellLevelsOf } from '../../engine/index.ts';
import type { SpellList } from '../parsed.ts';
import type { Context } from './context.ts';
import type { Derived } from './derived.ts';
import { baseLevelOf, levelsOf, type MatchedSpell } from './known-spells.ts';

const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** What a sheet can hold. */
const MOST_PRINTED_SLOTS = 20;
const MOST_COPIES = 200;

function slotsTaken({ caster }: Derived, { spell }: MatchedSpell): number {
  return caster.opposed.includes(spell.school) ? 2 : 1;
}

function slotsNeeded(copies: readonly MatchedSpell[], level: number, derived: Derived): number {
  return copies.reduce((sum, copy) => sum + (copy.level === level && !copy.special ? slotsTaken(derived, copy) : 0), 0);
}

/** One entry for each copy, with at most one of each level in the domain or school slot. */
export function copiesOf(found: readonly MatchedSpell[], derived: Derived): MatchedSpell[] {
  const { caster } = derived;
  const fitsSpecial = (copy: MatchedSpell): boolean =>
    (levelsOf(derived, copy.spell).special ?? Infinity) <= baseLevelOf(derived, copy);
  const fitsPlain = (copy: MatchedSpell): boolean =>
    (levelsOf(derived, copy.spell).plain ?? Infinity) <= baseLevelOf(derived, copy);
  // A shaman's spirit magic has slots of its own, and is not prepared.
  const ownSlots = caster.rules.grant?.ownSlots;
  const copies = found
    .filter((entry) => !(ownSlots && entry.special && fitsSpecial(entry)))
    .flatMap((entry) => Array.from({ length: Math.min(entry.copies, MOST_COPIES) }, () => ({ ...entry })));
  const marked = new Set(copies.filter((copy) => copy.special));
  for (const copy of marked) copy.special = false;
  for (const level of ownSlots ? [] : SPELL_LEVELS.slice(1)) {
    const candidates = copies.filter((copy) => copy.level === level && fitsSpecial(copy));
    const isFull = slotsNeeded(copies, level, derived) > (caster.slots.class[level] ?? 0);
    const chosen =
      candidates.find((copy) => marked.has(copy)) ??
      candidates.find((copy) => !fitsPlain(copy)) ??
      (isFull ? candidates[0] : undefined);
    if (chosen && caster.slots.special[level]) chosen.special = true;
  }
  return copies;
}

/** The printed slots less the derived ones. A prepared list shows only that there are at least so many. */
export function slotDifferences(
  copies: readonly MatchedSpell[],
  { perDay, extraSlots }: SpellList,
  derived: Derived,
): number[] {
  const { rules, slots } = derived.caster;
  const differences = SPELL_LEVELS.map((level) => {
    const usual = slots.class[level] ?? 0;
    const needed = rules.casting === 'prepared' ? slotsNeeded(copies, level, derived) : 0;
    const extra = typeof slots.class[level] === 'number' ? (extraSlots?.[level] ?? 0) : 0;
    const difference = (perDay[level] ?? Math.max(usual + extra, needed)) - usual;
    return Math.max(-MOST_PRINTED_SLOTS, Math.min(MOST_PRINTED_SLOTS, difference));
  });
  return differences.slice(0, differences.findLastIndex((difference) => difference !== 0) + 1);
}

function entryFor(copy: MatchedSpell, derived: Derived): PreparedSpell | undefined {
  const { profile, caster } = derived;
  const { spell, metamagic, level, special } = copy;
  const own = levelsOf(derived, spell)[special ? 'special' : 'plain'];
  if (own === undefined) return undefined;
  const heightenTo = metamagic.includes(HEIGHTEN) ? baseLevelOf(derived, copy) : undefined;
  const shape = spellLevelsOf(profile, spell, own, { metamagic, heightenTo });
  if (shape.effectiveLevel > level || refuseLevels(profile, caster, spell, own, shape, MAX_EFFECTIVE_LEVEL))
    return undefined;
  const slotLevel = shape.effectiveLevel < level ? level : undefined;
  return { spell: spell.id, metamagic, heightenTo, slotLevel, special: special || undefined };
}

/** The copies that the rules let the caster prepare. The others are reported. */
export function preparedOf(
  copies: readonly MatchedSpell[],
  derived: Derived,
  { report }: Context,
): ClassEntry['prepared'] {
  const { rules, slots } = derived.caster;
  const open = [...(rules.casting === 'flexible' ? slots.list : slots.class)];
  const prepared: PreparedSpell[] = [];
  const refused = new Set<string>();
  const spent = new Set<string>();
  for (const copy of copies) {
    const entry = entryFor(copy, derived);
    const left = (open[copy.level] ?? 0) - (copy.special ? 0 : slotsTaken(derived, copy));
    if (entry && left >= 0 && prepared.length < MOST_COPIES) {
      prepared.push(entry);
      open[copy.level] = left;
      if (copy.spent && copy.level > 0) spent.add(copy.text);
    } else refused.add(copy.text);
  }
  if (spent.size > 0) report('already-cast', [...spent].join(', '));
  if (refused.size > 0) report('not-prepared', [...refused].join(', '));
  return prepared;
}
