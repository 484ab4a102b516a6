import { CampaignError } from '../../campaign/error.ts';
import type { Journal } from '../../campaign/journal.ts';
import { checkSize } from '../../campaign/line.ts';
import { type Kinship, loadCampaign, type Salvage, salvageCampaign } from '../../campaign/load.ts';
import { downloadCampaign } from '../game/export.ts';
import type { Summary } from '../storage/database.ts';
import type { Shelf } from '../storage/shelf.ts';

export type Arrival =
  | { readonly kind: 'added'; readonly journal: Journal }
  | { readonly kind: 'known'; readonly journal: Journal; readonly kinship: Kinship }
  | { readonly kind: 'refused'; readonly error: CampaignError; readonly salvage?: Salvage };

function salvageOf(text: string): Salvage | undefined {
  try {
    const salvage = salvageCampaign(text);
    return salvage.journal.length > 0 ? salvage : undefined;
  } catch (error) {
    if (error instanceof CampaignError) return undefined;
    throw error;
  }
}

/** Adds a campaign that is not here yet. In every other case it changes nothing, and says what it found. */
export async function importFile(shelf: Shelf, file: File): Promise<Arrival> {
  let text = '';
  let journal: Journal;
  try {
    checkSize('campaign', file.size);
    text = await file.text();
    journal = loadCampaign(text);
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    return { kind: 'refused', error, salvage: salvageOf(text) };
  }
  const { status } = await shelf.add(journal);
  return status === 'added' || status === 'extended'
    ? { kind: 'added', journal }
    : { kind: 'known', journal, kinship: status };
}

/** The open campaign can still be exported from memory when the store fails. */
export async function exportFile(shelf: Shelf, { id, name }: Summary, isOpen: boolean): Promise<void> {
  downloadCampaign(name, await (isOpen ? (await shelf.campaign(id)).export() : shelf.export(id)));
}
