/**
 * The engine's sentences, in the one language that the app speaks. The build puts this module in the place of both
 * languages (see vite.config.ts), so nothing can be worded before `speak` has resolved.
 */
import type { Language } from '../../engine/index.ts';

const spoken = {};
export const refusals = {};
export { spoken as en, spoken as fr };

export const VOICES = {
  en: () => import('../../locales/en/index.ts').then(({ en }) => en),
  fr: () => import('../../locales/fr/index.ts').then(({ fr }) => fr),
};

export async function speak(lang: Language): Promise<void> {
  const voice = await VOICES[lang]();
  Object.assign(spoken, voice);
  Object.assign(refusals, voice.refusals);
}
