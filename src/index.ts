/** `sortilege`: all of `sortilege/core`, with the catalogue. */
import { catalogue } from './catalogue/index.ts';
import { createTable as createTableWith, type Setup, type SpellSource, type Table } from './core.ts';

export { catalogue } from './catalogue/index.ts';
export { createSearch, searchSpells } from './catalogue/search.ts';
export * from './core.ts';

export function createTable(setup: Setup, spells: SpellSource = catalogue): Table {
  return createTableWith(setup, spells);
}
