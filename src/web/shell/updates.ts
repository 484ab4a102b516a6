import { createSignal } from './signal.ts';

/** `ready`: the whole app is on this device. `unavailable`: plain HTTP has no service worker. */
export const offline = createSignal<'unavailable' | 'loading' | 'ready' | 'failed'>('unavailable');
/** A new version is `waiting` until the user asks or every tab is closed, and `started` once another tab has asked. */
export const update = createSignal<'waiting' | 'started' | undefined>(undefined);

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}
export const installPrompt = createSignal<InstallPrompt | undefined>(undefined);

export async function applyUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

function follow(registration: ServiceWorkerRegistration): void {
  let first: ServiceWorker | null;
  const look = (): void => {
    const { installing, waiting, active } = registration;
    const coming = [installing, waiting].filter((worker) => worker && worker.state !== 'redundant');
    for (const worker of coming) worker?.addEventListener('statechange', look);
    first ??= active;
    offline.set(active ? 'ready' : coming.length > 0 ? 'loading' : 'failed');
    update.set(active && waiting ? 'waiting' : active !== first ? 'started' : undefined);
  };
  registration.onupdatefound = look;
  look();
}

export async function storeApp(): Promise<void> {
  offline.set('loading');
  try {
    follow(await navigator.serviceWorker.register('./sw.js'));
  } catch {
    offline.set(navigator.serviceWorker.controller ? 'ready' : 'failed');
  }
}

export function keepOffline(): void {
  addEventListener('beforeinstallprompt', (event) => installPrompt.set(event as InstallPrompt));
  addEventListener('online', () => offline.get() === 'failed' && storeApp());
  if (navigator.serviceWorker) void storeApp();
}
