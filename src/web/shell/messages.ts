import type { Language } from '../../engine/index.ts';
import { useLang } from './settings.ts';

export type Messages<Table> = Readonly<Record<Language, Table>>;

/** A feature's words. A message that French lacks is a compile error. */
export function defineMessages<Table>(tables: { en: Table; fr: NoInfer<Table> }): Messages<Table> {
  return tables;
}

export function useMessages<Table>(messages: Messages<Table>): Table {
  return messages[useLang()];
}
