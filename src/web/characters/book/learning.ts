import type { Caster, Spell } from '../../../engine/index.ts';
import {
  buildOf,
  type Creature,
  knowledgeOf,
  lastOf,
  listLevel,
  slotsOf,
  spellsKnownOf,
} from '../../../engine/index.ts';
import { withClass } from '../sheets.ts';

export interface Learnt {
  readonly spell: Spell;
  readonly level: number;
  /** `given` comes with a domain, a bloodline or the like, and does not count against the allowance. */
  readonly how: 'chosen' | 'extra' | 'given';
}

/** Whether the class chooses its spells, instead of having its whole list. */
export function learns({ rules }: Caster): boolean {
  return rules.book !== undefined || rules.casting === 'spontaneous';
}

export function bookKind({ rules }: Caster): NonNullable<Caster['rules']['book']> | 'known' {
  return rules.book ?? 'known';
}

/** How many spells of each level it may know. A book has no limit. */
export function allowanceOf(caster: Caster): readonly (number | null)[] {
  return caster.rules.casting === 'spontaneous' ? spellsKnownOf(caster) : [];
}

/** Its spells, but for a whole class list. */
export function learntBy(
  { sheet }: Creature,
  { id, entry, rules, maxSpellLevel }: Caster,
  spells: readonly Spell[],
): Learnt[] {
  const bare = buildOf(withClass(sheet, id, { spells: [], extraSpells: [] })).casters.find((one) => one.id === id);
  const chosen = new Set(entry.spells);
  const extras = new Map(entry.extraSpells?.map(({ spell, level }) => [spell, level]));
  return spells.flatMap((spell): Learnt | [] => {
    const extra = extras.get(spell.id);
    if (extra !== undefined) return { spell, level: extra, how: 'extra' };
    const given =
      (spell.domains || spell.grants || lastOf(spell.mechanics, 'conversion')) && knowledgeOf(bare as Caster, spell);
    if (typeof given === 'object' && given.level <= maxSpellLevel) return { spell, level: given.level, how: 'given' };
    const level = chosen.has(spell.id) ? listLevel(rules, spell) : undefined;
    return level === undefined ? [] : { spell, level, how: 'chosen' };
  });
}

/** A first list starts with the spells in use, which would otherwise leave their slots. */
export function startingList(creature: Creature, caster: Caster): readonly string[] {
  const { uses, yesterday } = slotsOf(creature, caster.id);
  const inUse = [...uses.flatMap((use) => use.copy ?? []), ...yesterday].map(({ spell }) => spell);
  return caster.entry.spells ?? [...new Set(inUse)];
}
