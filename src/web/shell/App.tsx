import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { CampaignStore } from '../storage/campaign-store.ts';
import type { OpenCampaign } from '../storage/open-campaign.ts';
import { Button } from '../ui/Button.tsx';
import { Loading, Notice } from '../ui/layout.tsx';
import { Toasts } from '../ui/Toast.tsx';
import { Boundary } from './Boundary.tsx';
import { Cover } from './Cover.tsx';
import { useRoute } from './history.ts';
import { later, useAfterPaint } from './later.tsx';
import { CampaignsScreen, ErrorText } from './screens.ts';
import { changeSettings, settings, useSetting } from './settings.ts';
import { createSignal, useSignal } from './signal.ts';
import { openStore, StoreContext } from './store.ts';
import { Welcome } from './Welcome.tsx';
import { useWords } from './words.ts';

const loadShell = () => import('./Shell.tsx');
const storeOpening = createSignal<Promise<CampaignStore> | undefined>(undefined);
const NO_STORE = createSignal({ campaigns: [] });

/** The engine and the catalogue: at once for whoever has a campaign here, and behind the welcome for a newcomer. */
function loadGame(): void {
  storeOpening.set(openStore());
  loadShell().catch(() => undefined);
}

const returning = settings.get().campaign !== undefined;
if (returning) loadGame();

const LinkWelcome = later(() => import('../characters/transfer/LinkWelcome.tsx'));
const Shell = later(loadShell);

interface Settled<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

function useSettled<Value>(promise: Promise<Value> | undefined): Settled<Value> {
  const [settled, setSettled] = useState<Settled<Value> & { of?: Promise<Value> }>({});
  useEffect(() => {
    let wanted = true;
    promise?.then(
      (value) => wanted && setSettled({ value, of: promise }),
      (error) => wanted && setSettled({ error, of: promise }),
    );
    return () => {
      wanted = false;
    };
  }, [promise]);
  return settled.of === promise ? settled : {};
}

function Failure({ error, children }: { readonly error: unknown; readonly children?: ReactNode }): ReactNode {
  const t = useWords().shell;
  return (
    <Cover>
      <Notice tone="bad">
        <ErrorText error={error} />
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </Notice>
      {children}
    </Cover>
  );
}

/** A link that brings a character goes straight to it. */
function FirstVisit({ hasStore }: { readonly hasStore: boolean }): ReactNode {
  const [screen, page] = useRoute();
  return screen === 'character' && page === 'receive' ? hasStore && <LinkWelcome /> : <Welcome hasStore={hasStore} />;
}

function Campaigns({ store }: { readonly store?: CampaignStore }): ReactNode {
  const { campaigns } = useSignal<{ campaigns: readonly { id: string }[] }>(store?.view ?? NO_STORE);
  const chosen = useSetting('campaign');
  const id = (campaigns.find((campaign) => campaign.id === chosen) ?? campaigns[0])?.id;
  const opening = useMemo(() => (id === undefined ? undefined : store?.campaign(id)), [store, id]);
  const { value: campaign, error } = useSettled<OpenCampaign>(opening);
  const access = useMemo(() => store && { store, openId: campaign?.id }, [store, campaign]);

  // Or else another tab's play would change which campaign comes first, and so which one this tab shows.
  useEffect(() => {
    if (id !== undefined && id !== chosen) changeSettings({ campaign: id });
  }, [id, chosen]);

  return (
    <StoreContext value={access}>
      <Boundary>
        {id === undefined ? (
          <FirstVisit hasStore={store !== undefined} />
        ) : error ? (
          <Failure error={error}>
            <CampaignsScreen />
          </Failure>
        ) : campaign ? (
          <Shell key={id} campaign={campaign} />
        ) : (
          <Loading />
        )}
      </Boundary>
    </StoreContext>
  );
}

export function App(): ReactNode {
  const { value: store, error } = useSettled(useSignal(storeOpening));
  useAfterPaint(loadGame);
  return (
    <>
      {error ? <Failure error={error} /> : store || !returning ? <Campaigns store={store} /> : <Loading />}
      <Toasts />
      <div className="visually-hidden" aria-live="polite" data-announcer />
    </>
  );
}
