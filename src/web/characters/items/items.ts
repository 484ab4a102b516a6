import { buildOf } from '../../../rules/creature/build.ts';
import { type Make, usualMake } from '../../../rules/items/making.ts';
import { itemStatus } from '../../../rules/items/uses.ts';
import type { Item } from '../../../rules/schema/sheet.ts';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { spellAtTable } from '../../../rules/spell/look-up.ts';
import type { Creature } from '../../../rules/state/state.ts';
import { useGame } from '../../game/game.ts';
import { idFor } from '../sheets.ts';

export const ITEM_KINDS = ['wand', 'scroll', 'potion', 'staff', 'pearl', 'rod', 'spell-like', 'counter'] as const;

/** The id is given when it is saved. */
export function blankItem(kind: Item['kind']): Item {
  const id = '';
  if (kind === 'staff') return { kind, id, spells: [] };
  if (kind === 'pearl') return { kind, id, spellLevel: 1 };
  if (kind === 'rod') return { kind, id, metamagic: 'extend-spell', grade: 'lesser' };
  return kind === 'counter' ? { kind, id, uses: 3 } : { kind, id, spell: '' };
}

export function isComplete(item: Item): boolean {
  if (item.kind === 'staff') return item.spells.length > 0;
  return item.kind !== 'counter' || Boolean(item.name ?? item.id);
}

/** The levels at which an item's spell is usually stored. */
export function useMake(): (item: Item) => Make | undefined {
  const { state, spells } = useGame();
  return (item) => {
    if (!('spell' in item)) return undefined;
    const spell = spellAtTable(state, spells, item.spell);
    return spell && usualMake(spell, item.spellLevel, item.kind === 'scroll' ? item.magic : undefined);
  };
}

/** Spent charges are remembered by id, so a new wand must not take the id of one that was thrown away. */
function freshId(creature: Creature, item: Item): string {
  const spent = Object.keys({ ...creature.used, ...creature.usedToday }).map((key) => key.replace(/^item:/, ''));
  const held = buildOf(creature.sheet).items.map(({ id }) => id);
  return idFor(item.name ?? `${item.kind} ${'spell' in item ? item.spell : ''}`, [...spent, ...held]);
}

/** Adds or replaces an item. `left` are the charges or copies of one that no day renews. */
export function savingSteps(creature: Creature, given: Item, left: number | undefined): StepInput[] {
  const { uses } = itemStatus(creature, given);
  const grown = left !== undefined && left > (uses ?? 0) && { uses: left };
  const item = { ...given, ...grown, id: given.id || freshId(creature, given) };
  const items = creature.sheet.items ?? [];
  const index = items.findIndex(({ id }) => id === item.id);
  const edit: StepInput = {
    do: 'edit',
    creature: { ...creature.sheet, items: index < 0 ? [...items, item] : items.with(index, item) },
  };
  if (left === undefined || left === itemStatus(creature, item).left) return [edit];
  return [edit, { do: 'correct', who: creature.id, items: [{ item: item.id, left }] }];
}
