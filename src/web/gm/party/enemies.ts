import {
  CLASSES,
  creatureOf,
  type Save,
  type SheetInput,
  type State,
  spellListOf,
  spellsAtTable,
  Table,
  toId,
  usualCast,
} from '../../../engine/index.ts';

export interface QuickEnemy extends Readonly<Record<Save, number>> {
  readonly name: string;
  readonly count: number;
  readonly resistance: number;
  readonly hitDice: number;
  readonly undead: boolean;
  readonly classId?: string;
  readonly level: number;
  readonly score: number;
  readonly spellcraft: number;
}

export const PLAIN_ENEMY: QuickEnemy = {
  name: '',
  count: 1,
  fortitude: 0,
  reflex: 0,
  will: 0,
  resistance: 0,
  hitDice: 1,
  undead: false,
  level: 5,
  score: 18,
  spellcraft: 0,
};

/** Nobody writes such an enemy's list, so it names each spell as it casts it. */
export function sheetOf(enemy: QuickEnemy): Omit<SheetInput, 'id'> {
  const { fortitude, reflex, will, resistance, hitDice, undead, classId = '', level, score, spellcraft } = enemy;
  const rules = CLASSES[classId];
  return {
    side: 'enemy',
    saves: { fortitude, reflex, will },
    hitDice: Math.max(hitDice, rules ? level : 1),
    ...(resistance > 0 && { spellResistance: resistance }),
    ...(undead && { undead }),
    ...(rules && {
      classes: [{ class: classId, level, ...(rules.casting !== 'spontaneous' && { castsUnprepared: true }) }],
      abilities: { [rules.ability]: score },
      skills: { spellcraft },
    }),
  };
}

/** The highest level of spell that the engine would let it cast, if any. */
export function highestSpellLevel({ state, spells }: Table, enemy: QuickEnemy): number | undefined {
  const table = new Table({ ...state, creatures: [], turns: null }, { spells });
  table.play({ do: 'add', creature: { id: 'enemy', ...sheetOf(enemy) } });
  const creature = creatureOf(table.state, 'enemy');
  return spellListOf(table.state, creature, spellsAtTable(state, spells))
    .sort((a, b) => b.level - a.level)
    .find((line) => usualCast(table.state, creature, line).casting)?.level;
}

type Named = Record<'id' | 'name', string>;

/** Ids and names for so many creatures of a kind: "Orc", or "Orc 2" and "Orc 3" beside others. */
export function freshNames({ creatures }: State, kind: string, count: number): Named[] {
  const taken = new Set(creatures.flatMap(({ id, sheet }) => [id, sheet.name ?? id]));
  const stem = toId(kind) || 'enemy';
  const isFree = ({ id, name }: Named): boolean => !taken.has(id) && !taken.has(name);
  const numbered = (number: number): Named => ({ id: `${stem}-${number}`, name: `${kind} ${number}` });
  const plain = { id: stem, name: kind };
  if (count === 1 && isFree(plain) && isFree(numbered(1))) return [plain];
  const names = [];
  for (let number = isFree(plain) ? 1 : 2; names.length < count; number++)
    if (isFree(numbered(number))) names.push(numbered(number));
  return names;
}
