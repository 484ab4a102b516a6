import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { onCampaign, requiredCampaign } from '../campaign.ts';
import { salvageCampaignFile } from '../campaign-file.ts';
import type { Session } from '../session.ts';

export function define(command: Command, session: Session): void {
  command.argument(`<${session.text.help.value.file}>`).action((file: string) => {
    const damaged = requiredCampaign(session);
    const blamed = existsSync(file) ? file : damaged;
    const { journal, lost } = onCampaign(session, blamed, () => salvageCampaignFile(damaged, file));
    session.answer({ file, kept: journal.length, lost }, () => [
      session.text.campaign.salvaged(file, journal.length, lost),
    ]);
  });
}
