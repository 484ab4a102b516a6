import type { Caster, Profile, Spell } from '../../../engine/index.ts';
import { knowledgeOf, levelIn, spellLevelsOf } from '../../../engine/index.ts';
import { SPELL_LEVELS } from '../options.ts';

export function knownAmong(caster: Caster, spells: readonly Spell[]): Spell[] {
  return spells.filter((spell) => typeof knowledgeOf(caster, spell) !== 'string');
}

/** Its level in a plain slot, or in the school or domain slot. None if it cannot go there. */
export function levelInSlot(caster: Caster, spell: Spell, special: boolean): number | undefined {
  const knowledge = knowledgeOf(caster, spell);
  if (typeof knowledge === 'string') return undefined;
  const level = levelIn(caster, spell, knowledge, special);
  return typeof level === 'number' ? level : undefined;
}

interface Slot {
  readonly slotLevel: number;
  readonly special: boolean;
  readonly metamagic: readonly string[];
}

/** The spells worth offering for a slot: those that fill it first, and at each level the `usual` ones first. */
export function candidates(
  profile: Profile,
  caster: Caster,
  known: readonly Spell[],
  slot: Slot,
  usual: ReadonlySet<string>,
): Spell[] {
  const byLevel = SPELL_LEVELS.map(() => ({ first: [] as Spell[], rest: [] as Spell[] }));
  for (const spell of known) {
    const level = levelInSlot(caster, spell, slot.special);
    if (level === undefined) continue;
    const shape = spellLevelsOf(profile, spell, level, slot);
    if (shape.level >= level && shape.effectiveLevel <= slot.slotLevel)
      byLevel[level]?.[usual.has(spell.id) ? 'first' : 'rest'].push(spell);
  }
  return byLevel.reverse().flatMap(({ first, rest }) => [...first, ...rest]);
}
