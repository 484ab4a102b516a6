/** The browser's history: the hash is the route, and each open sheet adds an entry so that Back closes it. */
import { createSignal, useSignal } from './signal.ts';

export interface OpenSheet {
  readonly element: HTMLDialogElement;
  close(): void;
}

function readRoute(): readonly string[] {
  const parts = location.hash.replace(/^#\/?/, '').split('/').filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

const route = createSignal(readRoute());
/** Bottom first. */
export const openSheets = createSignal<readonly OpenSheet[]>([]);

let unwinding = false;
let destination: { readonly hash: string; readonly replace: boolean } | undefined;

const depth = (): number => history.state?.sheets ?? 0;

function reconcile(): void {
  if (unwinding) return;
  const wanted = destination ? 0 : openSheets.get().length;
  if (depth() > wanted) {
    unwinding = true;
    history.go(wanted - depth());
  } else if (destination) {
    history[destination.replace ? 'replaceState' : 'pushState'](null, '', destination.hash);
    destination = undefined;
    route.set(readRoute());
    setTimeout(reconcile);
  } else {
    while (depth() < wanted) history.pushState({ sheets: depth() + 1 }, '');
  }
}

openSheets.subscribe(() => document.body.classList.toggle('under-sheet', openSheets.get().length > 0));
history.replaceState(null, '');
addEventListener('popstate', () => {
  if (!unwinding) for (const sheet of openSheets.get().slice(depth()).reverse()) sheet.close();
  unwinding = false;
  if (readRoute().join('/') !== route.get().join('/')) route.set(readRoute());
  setTimeout(reconcile);
});

/** Returns what to call once the sheet has gone. */
export function trackSheet(sheet: OpenSheet): () => void {
  openSheets.set([...openSheets.get(), sheet]);
  // A history entry takes a slow phone a whole frame, so the sheet is painted first.
  requestAnimationFrame(() => setTimeout(reconcile));
  return () => {
    openSheets.set(openSheets.get().filter((open) => open !== sheet));
    queueMicrotask(reconcile);
  };
}

export function hrefOf(...parts: readonly string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

export function navigate(parts: readonly string[], { replace = false } = {}): void {
  destination = { hash: hrefOf(...parts), replace };
  reconcile();
}

/** `#/character/prepare` is `['character', 'prepare']`. */
export function useRoute(): readonly string[] {
  return useSignal(route);
}
