import { useState } from 'react';
import type { Creature } from '../../engine/index.ts';

/**
 * A choice that starts as the first thing proposed, and that only the user changes after that.
 * Setting `undefined` takes the proposal of the moment.
 */
export function useChosen<Value>(proposed: Value | undefined): [Value | undefined, (value?: Value) => void] {
  const [chosen, setChosen] = useState(proposed);
  if (chosen === undefined && proposed !== undefined) setChosen(proposed);
  return [chosen, setChosen];
}

/** The one that was asked for while it is still among them, else the likeliest, else the first. */
export function chosenAmong(
  creatures: readonly Creature[],
  chosen: string | undefined,
  isLikely: (creature: Creature) => unknown = () => true,
): Creature | undefined {
  return creatures.find(({ id }) => id === chosen) ?? creatures.find(isLikely) ?? creatures[0];
}

/** The one whose sheet is open. It is forgotten once it is gone, or an undo would open its sheet again. */
export function useOpened<Item extends { id: unknown }>(
  items: readonly Item[],
): [Item | undefined, (item?: Item) => void] {
  const [openId, setOpenId] = useState<unknown>();
  const opened = items.find(({ id }) => id === openId);
  if (openId !== undefined && !opened) setOpenId(undefined);
  return [opened, (item) => setOpenId(item?.id)];
}
