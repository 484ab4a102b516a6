import { createContext, useContext } from 'react';
import type { CampaignStore, StoreView } from '../storage/campaign-store.ts';
import { changeSettings } from './settings.ts';
import { useSignal } from './signal.ts';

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
  return { ...access, ...useSignal(access.store.view) };
}

export function openCampaign(id: string): void {
  changeSettings({ campaign: id });
}

let opening: Promise<CampaignStore> | undefined;

/** The store brings the engine with it, so the welcome shows without it. */
export function openStore(): Promise<CampaignStore> {
  opening ??= import('../storage/campaign-store.ts').then(({ CampaignStore }) => CampaignStore.open());
  return opening;
}
