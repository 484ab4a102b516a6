import { toId } from '../../engine/index.ts';
import { download } from '../ui/download.ts';

export function downloadCampaign(name: string, text: string): void {
  download(`${toId(name) || 'campaign'}.sortilege`, text);
}
