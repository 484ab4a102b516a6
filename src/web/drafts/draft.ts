import { useSyncExternalStore } from 'react';
import { useGame } from '../game/game.ts';
import { createSignal, type Signal } from '../shell/signal.ts';

const drafts = new Map<string, Signal<unknown>>();

/** Session storage belongs to one tab, so two tabs never save each other's unfinished work. */
function draftAt(key: string): Signal<unknown> {
  const known = drafts.get(key);
  if (known) return known;
  const draft = createSignal<unknown>(undefined);
  drafts.set(key, draft);
  try {
    draft.set(JSON.parse(sessionStorage.getItem(key) ?? '{}').value);
  } catch {
    // A browser that refuses storage keeps drafts until the page is closed.
  }
  draft.subscribe(() => {
    try {
      sessionStorage.removeItem(key);
      if (draft.get() !== undefined) sessionStorage.setItem(key, JSON.stringify({ value: draft.get() }));
    } catch {
      // So does one whose storage is full.
    }
  });
  return draft;
}

/** Unsaved work, which survives a closed sheet, another screen and a reload. Setting `undefined` throws it away. */
export function useDraft<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const draft = draftAt(`sortilege.draft/${useGame().campaign.id}/${name}`);
  return [useSyncExternalStore(draft.subscribe, draft.get) as Value | undefined, draft.set];
}
