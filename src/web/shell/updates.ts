import { createSignal } from './signal.ts';

/** `ready`: the whole app is on this device. `unavailable`: plain HTTP has no service worker. */
export const offline = createSignal<'unavailable' | 'loading' | 'ready'>('unavailable');
/** A new version, which takes over when the user asks or once every tab has been closed. */
export const update = createSignal<ServiceWorker | undefined>(undefined);

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}
export const installPrompt = createSignal<InstallPrompt | undefined>(undefined);

export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  update.get()?.postMessage({ type: 'SKIP_WAITING' });
}

export async function keepOffline(): Promise<void> {
  addEventListener('beforeinstallprompt', (event) => installPrompt.set(event as InstallPrompt));
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const look = (): void => {
    offline.set(registration.active ? 'ready' : 'loading');
    update.set((registration.active && registration.waiting) ?? undefined);
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', watch);
  watch();
  look();
}
