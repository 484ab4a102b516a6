import { frozen } from '../frozen.ts';
import type { SpellSource } from '../spell/source.ts';
import type { Spell } from '../spell/spell.ts';
import { findNamed } from './names.ts';
import { nearestWords } from './validation.ts';

/** A source of just these spells, for a program that brings its own instead of the catalogue. */
export function spellSource(given: readonly Spell[]): SpellSource {
  const spells = frozen(structuredClone(given));
  const byId = new Map(spells.map((spell) => [spell.id, spell]));
  return {
    get: (id) => byId.get(id),
    find(name) {
      const spell = byId.get(name) ?? findNamed(spells, name);
      return spell ? { kind: 'found', spell } : { kind: 'unknown' };
    },
    nearest: (name) => spells.filter((spell) => nearestWords(name, Object.values(spell.name)).length > 0),
    all: () => spells,
  };
}
