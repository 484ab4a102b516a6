import type { Creature, State } from '../../engine/index.ts';
import { buildOf } from '../../engine/index.ts';

export function isEnemy({ sheet }: Creature): boolean {
  return sheet.side === 'enemy';
}

export function isAlive({ life }: Creature): boolean {
  return life.diedAt === null;
}

export function isCaster({ sheet }: Creature): boolean {
  return buildOf(sheet).casters.length > 0;
}

export function partyOf({ creatures }: State): Creature[] {
  return creatures.filter((creature) => !isEnemy(creature) && isAlive(creature));
}

/** The one that the user chose while it is still among them, else the likeliest, else the first. */
export function chosenAmong(
  creatures: readonly Creature[],
  chosen: string | undefined,
  isLikely: (creature: Creature) => unknown = () => true,
): Creature | undefined {
  return creatures.find(({ id }) => id === chosen) ?? creatures.find(isLikely) ?? creatures[0];
}

/** From its classes, or from an item. */
export function canCast(creature: Creature): boolean {
  return isAlive(creature) && (isCaster(creature) || Boolean(creature.sheet.items?.length));
}
