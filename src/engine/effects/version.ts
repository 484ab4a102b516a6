import { flag, name, words } from '../schema/fields.ts';
import type { Spell } from '../spell/spell.ts';
import { ofKind, operation } from './common.ts';
import type { Operation } from './operation.ts';

/** One of the results that the caster chooses among; the first is the default. Others name it in their `if`. */
export const version = operation('version', {
  id: name,
  name: words,
  /** It sits on a thing of its own (armour, shield), so another version does not suspend it. */
  coexists: flag,
});

export function versionsOf({ mechanics }: Spell): readonly Extract<Operation, { kind: 'version' }>[] {
  return ofKind(mechanics, 'version');
}

/** The version asked for, else the first; none if the spell lists none and none is asked. */
export function versionOf(spell: Spell, asked: string | undefined): string | undefined {
  return asked ?? versionsOf(spell)[0]?.id;
}
