/** The generated data. A spell is known here by its line, and is read only when someone asks for it. */
import names from '../../data/names.json' with { type: 'json' };
import rows from '../../data/spells.json' with { type: 'json' };
import type { Spell } from '../rules/spell/spell.ts';
import { MECHANICS } from './mechanics/index.ts';
import { readRow } from './row.ts';

/** For each line, the spell's id, then its other names in the form of an id, one space apart. */
export const KEYS: readonly string[] = names;
export const ROWS: readonly string[] = rows;

const spells = new Map<number, Spell>();

export function spellAt(line: number): Spell {
  let spell = spells.get(line);
  if (!spell) {
    const id = KEYS[line]?.split(' ', 1)[0] as string;
    const facts = readRow(id, ROWS[line] as string);
    spell = Object.hasOwn(MECHANICS, id) ? { ...facts, mechanics: MECHANICS[id] } : facts;
    spells.set(line, spell);
  }
  return spell;
}

let index: string | undefined;

/** The lines that have this key. One search of one string costs less than filling a map at start-up. */
export function linesWithKey(key: string): number[] {
  index ??= ` ${KEYS.join(' \n ')} `;
  const lines: number[] = [];
  for (let at = index.indexOf(` ${key} `); at >= 0; at = index.indexOf(` ${key} `, at + 1)) {
    lines.push(
      KEYS.indexOf(
        index
          .slice(index.lastIndexOf('\n', at) + 1)
          .split('\n', 1)[0]
          ?.trim() as string,
      ),
    );
  }
  return lines;
}
