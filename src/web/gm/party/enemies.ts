import { toId } from '../../../rules/fold.ts';
import type { State } from '../../../rules/state/state.ts';

/** Ids and names for so many creatures of a kind: "Orc", or "Orc 2" and "Orc 3" beside others. */
export function freshNames({ creatures }: State, kind: string, count: number): { id: string; name: string }[] {
  const taken = new Set(creatures.flatMap(({ id, sheet }) => [id, sheet.name ?? id]));
  const stem = toId(kind) || 'enemy';
  const isFree = ({ id, name }: { id: string; name: string }): boolean => !taken.has(id) && !taken.has(name);
  const numbered = (number: number): { id: string; name: string } => ({
    id: `${stem}-${number}`,
    name: `${kind} ${number}`,
  });
  const plain = { id: stem, name: kind };
  if (count === 1 && isFree(plain) && isFree(numbered(1))) return [plain];
  const names = [];
  for (let number = isFree(plain) ? 1 : 2; names.length < count; number++)
    if (isFree(numbered(number))) names.push(numbered(number));
  return names;
}
