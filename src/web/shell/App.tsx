import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { errorText } from '../game/errors.ts';
import { CampaignStore } from '../storage/campaign-store.ts';
import type { OpenCampaign } from '../storage/open-campaign.ts';
import { Button } from '../ui/Button.tsx';
import { Loading, Notice } from '../ui/layout.tsx';
import { Toasts } from '../ui/Toast.tsx';
import { Boundary } from './Boundary.tsx';
import { Cover } from './Cover.tsx';
import { useRoute } from './history.ts';
import { later } from './later.tsx';
import { useMessages } from './messages.ts';
import { CampaignsScreen } from './screens.ts';
import { changeSettings, settings, useLang, useSetting } from './settings.ts';
import { StoreContext } from './store.ts';
import { speak } from './voices.ts';
import { shellMessages } from './words.ts';

// All start at once: the catalogue loads while the store opens, or while a newcomer reads the welcome.
const shellLoading = import('./Shell.tsx');
const storeOpening = Promise.all([CampaignStore.open(), speak(settings.get().lang)]).then(([store]) => store);
const Welcome = later(() => import('./Welcome.tsx'), { firstScreen: true });
const LinkWelcome = later(() => import('../characters/transfer/LinkWelcome.tsx'));
const Shell = later(() => shellLoading, { firstScreen: true });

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
  const t = useMessages(shellMessages);
  const lang = useLang();
  return (
    <Cover>
      <Notice tone="bad">
        <p role="alert">{errorText(error, lang)}</p>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </Notice>
      {children}
    </Cover>
  );
}

/** A link that brings a character goes straight to it. */
function FirstVisit(): ReactNode {
  const [screen, page] = useRoute();
  return screen === 'character' && page === 'receive' ? <LinkWelcome /> : <Welcome />;
}

function Campaigns({ store }: { readonly store: CampaignStore }): ReactNode {
  const { campaigns } = useSyncExternalStore(store.subscribe, store.getSnapshot);
  const chosen = useSetting('campaign');
  const id = (campaigns.find((campaign) => campaign.id === chosen) ?? campaigns[0])?.id;
  const opening = useMemo(() => (id === undefined ? undefined : store.campaign(id)), [store, id]);
  const { value: campaign, error } = useSettled<OpenCampaign>(opening);
  const access = useMemo(() => ({ store, openId: campaign?.id }), [store, campaign]);

  // Or else another tab's play would change which campaign comes first, and so which one this tab shows.
  useEffect(() => {
    if (id !== undefined && id !== chosen) changeSettings({ campaign: id });
  }, [id, chosen]);

  return (
    <StoreContext value={access}>
      <Boundary>
        {id === undefined ? (
          <FirstVisit />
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
  const { value: store, error } = useSettled(storeOpening);
  return (
    <>
      {store ? <Campaigns store={store} /> : error ? <Failure error={error} /> : <Loading />}
      <Toasts />
      <div className="visually-hidden" aria-live="polite" data-announcer />
    </>
  );
}
