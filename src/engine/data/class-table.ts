import type { ClassTable } from './types.ts';

const DASHES = new Array<null>(10).fill(null);

/** Each row lists its figures from `firstSpellLevel` up. Every other cell is a dash. */
export function table(firstSpellLevel: 0 | 1, rows: readonly string[]): ClassTable {
  return rows.map((row) => {
    const figures = row ? row.split(' ').map(Number) : [];
    return DASHES.map((dash, spellLevel) => figures[spellLevel - firstSpellLevel] ?? dash);
  });
}
