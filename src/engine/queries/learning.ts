import { buildOf } from '../creature/build.ts';
import { type Caster, spellsKnownOf } from '../creature/casters.ts';
import { knowledgeOf, listLevel } from '../creature/knowledge.ts';
import type { Sheet } from '../schema/sheet.ts';
import type { Spell } from '../spell/spell.ts';
import { slotsTaken } from '../standard/slots.ts';
import { type Creature, slotsOf } from '../state/state.ts';

export interface Learning {
  readonly kind: NonNullable<Caster['rules']['book']> | 'known';
  /** It chooses its spells, instead of having its whole list. */
  readonly chooses: boolean;
  /** How many spells of each level it may know. A book has no limit. */
  readonly allowance: readonly (number | null)[];
  /** The spell levels that it can learn so far. */
  readonly levels: readonly number[];
}

export function learningOf(caster: Caster): Learning {
  const { book, casting } = caster.rules;
  const allowance = casting === 'spontaneous' ? spellsKnownOf(caster) : [];
  const levels = book
    ? caster.slots.class.flatMap((count, level) => (count === null ? [] : level))
    : allowance.flatMap((count, level) => (count ? level : []));
  return { kind: book ?? 'known', chooses: book !== undefined || casting === 'spontaneous', allowance, levels };
}

/** The level at which a class would learn a spell, if it is on its list, and whether it is of an opposed school. */
export function learnable(caster: Caster, spell: Spell): { level: number; opposed: boolean } | undefined {
  const level = listLevel(caster.rules, spell);
  return level === undefined ? undefined : { level, opposed: slotsTaken(caster, spell) > 1 };
}

export interface KnownSpell {
  readonly spell: Spell;
  readonly level: number;
  /** `given` comes with a domain, a bloodline or the like, and does not count against the allowance. */
  readonly how: 'chosen' | 'extra' | 'given';
}

/** The class's spells `among` these, but for a whole class list. */
export function knownSpells(caster: Caster, among: readonly Spell[]): KnownSpell[] {
  const { entry } = caster;
  const unlearned = { ...caster, entry: { ...entry, spells: [], extraSpells: [] } };
  const chosen = new Set(entry.spells);
  return among.flatMap((spell): KnownSpell | [] => {
    const extra = entry.extraSpells?.find((one) => one.spell === spell.id);
    if (extra) return { spell, level: extra.level, how: 'extra' };
    const given = knowledgeOf(unlearned, spell);
    if (typeof given === 'object' && given.level <= caster.maxSpellLevel)
      return { spell, level: given.level, how: 'given' };
    const level = chosen.has(spell.id) ? listLevel(caster.rules, spell) : undefined;
    return level === undefined ? [] : { spell, level, how: 'chosen' };
  });
}

/** A first list starts with the spells in use, which would otherwise leave their slots. */
export function startingList(creature: Creature, caster: Caster): readonly string[] {
  const { uses, yesterday } = slotsOf(creature, caster.id);
  const inUse = [...uses.flatMap((use) => use.copy ?? []), ...yesterday].map(({ spell }) => spell);
  return caster.entry.spells ?? [...new Set(inUse)];
}

/** The classes that have a list of chosen spells, and could add this one to it. */
export function learnersOf(sheet: Sheet, spell: Spell): Caster[] {
  return buildOf(sheet).casters.filter((caster) => caster.entry.spells && learnable(caster, spell));
}
