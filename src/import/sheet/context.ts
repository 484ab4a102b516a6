import type { Spell, SpellSource } from '../../engine/index.ts';
import { findSpell, type SpellContext, type SpellMatch } from '../names/spells.ts';
import type { ParsedCreature } from '../parsed.ts';
import { withNotes } from '../phrases.ts';
import type { Report } from '../unread.ts';

/** What every part of a sheet is built from. */
export interface ImportContext {
  readonly parsed: ParsedCreature;
  readonly spells: SpellSource;
  readonly report: Report;
}

export function nameOf(spell: Spell, { parsed }: ImportContext): string {
  return spell.name[parsed.lang] ?? spell.name.en;
}

/** Finds a spell, and owns up to a near match. */
export function matchSpell(text: string, context: ImportContext, fits?: SpellContext['fits']): SpellMatch | undefined {
  const match = findSpell(text, { spells: context.spells, lang: context.parsed.lang, fits });
  if (match?.near) context.report('near-spell', withNotes(text).name, nameOf(match.spell, context));
  return match;
}

/** A figure that a sheet can hold, or nothing. */
export function within(value: number | undefined, least: number, most: number): number | undefined {
  return value !== undefined && value >= least && value <= most ? value : undefined;
}

/** `base`, else `base-2`, `base-3`... */
export function freeId(base: string, taken: { has(id: string): boolean }): string {
  let id = base;
  for (let rank = 2; taken.has(id); rank++) id = `${base}-${rank}`;
  return id;
}
