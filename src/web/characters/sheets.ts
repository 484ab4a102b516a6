import { type ClassEntry, type Sheet, toId } from '../../engine/index.ts';
import type { Wording } from '../../text/index.ts';

const LONGEST_ID = 100;

/** An id made from a name, which none of `taken` has. */
export function idFor(name: string, taken: Iterable<string>): string {
  const base = toId(name).slice(0, LONGEST_ID) || 'unnamed';
  const used = new Set(taken);
  let id = base;
  for (let rank = 2; used.has(id); rank++) id = `${base}-${rank}`;
  return id;
}

/** "Ogre", else "Ogre 2", "Ogre 3"... */
export function nameApart(name: string, others: readonly Sheet[]): string {
  const used = new Set(others.map((other) => other.name ?? other.id));
  let apart = name;
  for (let rank = 2; used.has(apart); rank++) apart = `${name.replace(/ \d+$/, '').slice(0, LONGEST_ID)} ${rank}`;
  return apart;
}

/** The same sheet, under an id and a name that none of `others` has. */
export function copyAmong(sheet: Sheet, others: readonly Sheet[]): Sheet {
  const name = nameApart(sheet.name ?? sheet.id, others);
  const ids = others.map(({ id }) => id);
  return { ...sheet, name, id: idFor(name, ids) };
}

export function withClass(sheet: Sheet, classId: string, change: Partial<ClassEntry>): Sheet {
  return {
    ...sheet,
    classes: sheet.classes?.map((entry) => (entry.class === classId ? { ...entry, ...change } : entry)),
  };
}

export function classLine({ class: id, level }: ClassEntry, w: Wording): string {
  return `${w.name.class(id)} ${level}`;
}
