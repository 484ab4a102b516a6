/** Operations that do nothing by themselves: other rules look for them. */
import { flag, list, name, word } from '../schema/fields.ts';
import type { Spell } from '../spell/spell.ts';
import { lastOf, operation } from './common.ts';

/** The spell cannot have this target. */
export const invalid = operation('invalid', {});

/** The effect ends. */
export const end = operation('end', {});

/** Its caster controls the bearer's mind, and contests any rival's orders (S13). */
export const control = operation('control', {});

/** The bearer cannot be brought back to life (S14). */
export const trapSoul = operation('trap-soul', {});

/** These spells are moot on the bearer while it runs (S13). */
export const suppress = operation('suppress', { spells: list(name) });

/** *Dispel magic* cannot end it. The greater spell can end a `curse`, against the curse's DC. */
export const undispellable = operation('undispellable', { curse: flag });

/** A cleric or a druid can cast it in place of a prepared spell (S2). */
export const conversion = operation('conversion', { as: word(['cure', 'inflict', 'summon-natures-ally']) });

export function convertsTo(spell: Spell, converts: string | undefined): boolean {
  return converts !== undefined && lastOf(spell.mechanics, 'conversion')?.as === converts;
}
