/** What is slow only the first time, and would otherwise be so at a tap. */
import { searchSpells } from '../../catalogue/search.ts';
import { SCHOOLS } from '../../engine/index.ts';
import { settings } from './settings.ts';
import { VOICES } from './voices.ts';

export const WARM_UPS: readonly (() => unknown)[] = [
  ...Object.values(VOICES),
  ...SCHOOLS.map((school) => () => searchSpells('', { school, lang: settings.get().lang })),
  () => new Date().toLocaleString(settings.get().lang),
  () => (1000).toLocaleString(settings.get().lang),
];
