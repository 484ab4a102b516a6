/** The service worker. It answers for the app's own files, and leaves the other pages of the site alone. */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

interface Stage extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript cannot load the types of a worker beside those of a page. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Stage) => void): void;
};

const files = new PrecacheController();
files.addToCacheList(self.__WB_MANIFEST);

async function takeOver(event: Stage): Promise<void> {
  await self.clients.claim();
  // Another tab still runs the last version and needs its files. A later update removes them.
  if ((await self.clients.matchAll()).length <= 1) await files.activate(event);
}

self.addEventListener('install', files.install);
self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));
addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());

// Messengers add parameters to a link.
registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/./] }));
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { cacheName: files.strategy.cacheName })) ?? fetch(request),
);
