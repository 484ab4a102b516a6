import { createContext, useContext, useSyncExternalStore } from 'react';
import type { CampaignStore, StoreView } from '../storage/campaign-store.ts';
import { changeSettings } from './settings.ts';

export interface StoreAccess {
  readonly store: CampaignStore;
  /** The campaign that is open, if any. */
  readonly openId: string | undefined;
}

export const StoreContext = createContext<StoreAccess | undefined>(undefined);

/** The campaigns of this browser. It works whether or not one is open. */
export function useStore(): StoreAccess & StoreView {
  const access = useContext(StoreContext);
  if (!access) throw new Error('The store is not open');
  return { ...access, ...useSyncExternalStore(access.store.subscribe, access.store.getSnapshot) };
}

export function openCampaign(id: string): void {
  changeSettings({ campaign: id });
}
