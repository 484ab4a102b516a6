import { attempt, CampaignError } from '../../campaign/error.ts';
import type { SyncStatus } from '../../campaign/join.ts';
import type { Journal } from '../../campaign/journal.ts';
import { checkSize, decodeCampaign } from '../../campaign/line.ts';
import { loadCampaign, type Salvage, salvageCampaign } from '../../campaign/load.ts';
import type { CampaignStore } from '../storage/campaign-store.ts';
import type { Summary } from '../storage/database.ts';

/** What became of a file, or could of a damaged campaign. */
export type ImportOutcome =
  | { readonly kind: 'added'; readonly journal: Journal }
  | { readonly kind: 'known'; readonly journal: Journal; readonly status: SyncStatus }
  | { readonly kind: 'refused'; readonly error?: CampaignError; readonly salvage?: Salvage };

function refused(text: string, error?: CampaignError): ImportOutcome {
  const salvage = attempt(() => salvageCampaign(text));
  const isUseful = !(salvage instanceof CampaignError) && salvage.journal.length > 0;
  return { kind: 'refused', error, salvage: isUseful ? salvage : undefined };
}

/** Adds a campaign that is not here yet. In every other case it changes nothing, and says what it found. */
export async function importFile(store: CampaignStore, file: File): Promise<ImportOutcome> {
  checkSize('text', file.size);
  const text = decodeCampaign(new Uint8Array(await file.arrayBuffer()));
  const journal = attempt(() => loadCampaign(text));
  if (journal instanceof CampaignError) return refused(text, journal);
  const { status } = await store.add(journal);
  return status === 'added' || status === 'extended' ? { kind: 'added', journal } : { kind: 'known', journal, status };
}

/** The open campaign still has its lines in memory when the store fails. */
export async function textOf(store: CampaignStore, id: string, isOpen: boolean): Promise<string> {
  return isOpen ? (await store.campaign(id)).export().catch(() => store.export(id)) : store.export(id);
}

export async function salvageStored(
  store: CampaignStore,
  { id, length }: Summary,
  isOpen: boolean,
): Promise<ImportOutcome> {
  const outcome = refused(await textOf(store, id, isOpen));
  if (outcome.kind !== 'refused' || !outcome.salvage) return outcome;
  // The store knows how many lines it had, even those that are gone.
  const { salvage } = outcome;
  return { ...outcome, salvage: { ...salvage, lost: Math.max(0, length - salvage.journal.length) } };
}
