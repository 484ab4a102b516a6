import { isCheckpoint } from '../../campaign/checkpoint.ts';
import { attempt, CampaignError } from '../../campaign/error.ts';
import { isWhole } from '../../campaign/line.ts';
import { loadCampaign } from '../../campaign/load.ts';
import { toId } from '../../engine/index.ts';
import { postponeBackup } from '../shell/settings.ts';
import type { CampaignStore } from '../storage/campaign-store.ts';
import type { Summary } from '../storage/database.ts';
import { download } from '../ui/download.ts';
import { textOf } from './files.ts';

/** A damaged campaign is handed over as it is, and then this rejects to say so. */
export async function exportFile(
  store: CampaignStore,
  { id, name, length }: Pick<Summary, 'id' | 'name' | 'length'>,
  isOpen: boolean,
): Promise<void> {
  const text = await textOf(store, id, isOpen);
  download(`${toId(name) || 'campaign'}.sortilege`, text);
  const lines = text.split('\n').filter((line) => !isCheckpoint(line));
  if (lines.length > length && lines.every(isWhole)) return postponeBackup(id, { saved: length });
  store.markDamaged(id);
  const loaded = attempt(() => loadCampaign(text));
  const fault = loaded instanceof CampaignError ? loaded.fault : undefined;
  const line = fault?.code === 'damaged' ? fault.line : lines.filter(isWhole).length + 1;
  throw new CampaignError({ code: 'exported-damaged', line });
}
