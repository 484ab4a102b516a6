import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../rules/vocabulary.ts';
import { createSignal } from './signal.ts';

const KEY = 'sortilege.settings';

const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === 'fr' || code === 'en');

/** What belongs to this device rather than to a campaign. */
const schema = v.object({
  lang: v.fallback(v.picklist(LANGUAGES), spoken ?? 'en'),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  dice: v.fallback(v.picklist(['app', 'real']), 'app'),
  campaign: v.fallback(v.optional(v.string()), undefined),
  /** The current caster, by campaign id. */
  casters: v.fallback(v.record(v.string(), v.string()), {}),
});
export type Settings = v.InferOutput<typeof schema>;

function stored(): Settings {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.parse(schema, {});
  }
}

export const settings = createSignal(stored());

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // A browser that refuses storage keeps the settings for this visit.
  }
}

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useSyncExternalStore(settings.subscribe, () => settings.get()[key]);
}

export function useLang(): Language {
  return useSetting('lang');
}
