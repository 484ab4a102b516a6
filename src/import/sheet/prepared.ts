import { type ClassEntry, type DerivedClass, HEIGHTEN, type PreparedSpell, type SlotUse } from '../../engine/index.ts';
import type { SpellList } from '../parsed.ts';
import type { ImportContext } from './context.ts';
import { baseLevelOf, type MatchedSpell } from './known-spells.ts';

const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** What a sheet can hold. */
const MOST_PRINTED_SLOTS = 20;
const MOST_COPIES = 200;

function slotsNeeded(copies: readonly MatchedSpell[], level: number, derived: DerivedClass): number {
  const plain = copies.filter((copy) => copy.level === level && !copy.special);
  return plain.reduce((sum, { spell }) => sum + derived.slotsTaken(spell), 0);
}

/** One entry for each copy, with at most one of each level in the domain or school slot. */
export function copiesOf(found: readonly MatchedSpell[], derived: DerivedClass): MatchedSpell[] {
  const { caster } = derived;
  const fits = (copy: MatchedSpell, slot: 'plain' | 'special'): boolean =>
    (derived.levelsOf(copy.spell)[slot] ?? Infinity) <= baseLevelOf(derived, copy);
  // A shaman's spirit magic has slots of its own, and is not prepared.
  const ownSlots = caster.rules.grant?.ownSlots;
  const copies = found
    .filter((entry) => !(ownSlots && entry.special && fits(entry, 'special')))
    .flatMap((entry) => Array.from({ length: Math.min(entry.copies, MOST_COPIES) }, () => ({ ...entry })));
  const marked = new Set(copies.filter((copy) => copy.special));
  for (const copy of marked) copy.special = false;
  for (const level of ownSlots ? [] : SPELL_LEVELS.slice(1)) {
    const candidates = copies.filter((copy) => copy.level === level && fits(copy, 'special'));
    const isFull = slotsNeeded(copies, level, derived) > (caster.slots.class[level] ?? 0);
    const chosen =
      candidates.find((copy) => marked.has(copy)) ??
      candidates.find((copy) => !fits(copy, 'plain')) ??
      (isFull ? candidates[0] : undefined);
    if (chosen && caster.slots.special[level]) chosen.special = true;
  }
  return copies;
}

/** The printed slots less the derived ones. A prepared list shows only that there are at least so many. */
export function slotDifferences(
  copies: readonly MatchedSpell[],
  { perDay, extraSlots }: SpellList,
  derived: DerivedClass,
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

/** A heightened spell fills its slot. Any other entry names its slot only if that is higher than it needs. */
function entryFor(copy: MatchedSpell, derived: DerivedClass): PreparedSpell {
  const { spell, metamagic, level, special } = copy;
  const base = baseLevelOf(derived, copy);
  const heightenTo = metamagic.includes(HEIGHTEN) ? base : undefined;
  const own = heightenTo ?? derived.levelsOf(spell)[special ? 'special' : 'plain'];
  const slotLevel = own === base ? undefined : level;
  return { spell: spell.id, metamagic, heightenTo, slotLevel, special: special || undefined };
}

/** The copies that the rules let the caster prepare. The others are reported. */
export function preparedOf(
  copies: readonly MatchedSpell[],
  derived: DerivedClass,
  { report, spells }: ImportContext,
): ClassEntry['prepared'] {
  const uses: SlotUse[] = [];
  const prepared: PreparedSpell[] = [];
  const refused = new Set<string>();
  const spent = new Set<string>();
  for (const copy of copies) {
    const entry = entryFor(copy, derived);
    const use = derived.slotFor(uses, entry, spells);
    if (use && prepared.length < MOST_COPIES) {
      prepared.push(entry);
      uses.push(use);
      if (copy.spent && copy.level > 0) spent.add(copy.text);
    } else refused.add(copy.text);
  }
  if (spent.size > 0) report('already-cast', [...spent].join(', '));
  if (refused.size > 0) report('not-prepared', [...refused].join(', '));
  return prepared;
}
