import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Shelf, ShelfView } from '../storage/shelf.ts';
import { changeSettings } from './settings.ts';

export interface ShelfAccess {
  readonly shelf: Shelf;
  /** The campaign that is open, if any. */
  readonly openId: string | undefined;
}

export const ShelfContext = createContext<ShelfAccess | undefined>(undefined);

/** The campaigns of this browser. It works whether or not one is open. */
export function useShelf(): ShelfAccess & ShelfView {
  const access = useContext(ShelfContext);
  if (!access) throw new Error('The store is not open');
  return { ...access, ...useSyncExternalStore(access.shelf.subscribe, access.shelf.getSnapshot) };
}

export function openCampaign(id: string): void {
  changeSettings({ campaign: id });
}
