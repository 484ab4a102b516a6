import { parse } from 'node:path';
import type { Command } from 'commander';
import * as v from 'valibot';
import { followBranch, salvageCampaign } from '../../campaign/load.ts';
import { flag, whole } from '../../engine/index.ts';
import { onCampaign, requiredCampaign } from '../campaign.ts';
import { createCampaignFile, readCampaignText } from '../campaign-file.ts';
import { checkedFlags } from '../flags/checked.ts';
import { FileError, type Session } from '../session.ts';

export function define(command: Command, session: Session): void {
  const { help, campaign: text } = session.text;
  const read = checkedFlags(session, command, { branch: v.optional(whole(1, 1e6)), pastDamage: flag });
  command.argument(`<${help.value.file}>`).action(async (file: string) => {
    const { branch, pastDamage } = await read();
    const source = requiredCampaign(session);
    const name = parse(file).name.trim().slice(0, 200) || undefined;
    const salvage = onCampaign(session, source, () => salvageCampaign(readCampaignText(source), name));
    const lines = branch === undefined ? undefined : salvage.branches[branch - 1];
    if (branch !== undefined && !lines) throw new FileError(source, text.noBranch(salvage.branches.length));
    const journal = lines
      ? followBranch(salvage.journal, lines)
      : (pastDamage && salvage.pastDamage) || salvage.journal;
    onCampaign(session, file, () => createCampaignFile(file, journal));
    const kept = journal.length;
    const lost = salvage.journal.length + salvage.lost - kept;
    const branches = salvage.branches.map(({ length }) => length);
    const later = journal === salvage.journal && salvage.pastDamage ? salvage.pastDamage.length - kept : undefined;
    session.answer({ file, kept, lost, later, ...(branches.length > 0 && { branches }) }, () => [
      text.salvaged(file, kept, lost),
      ...(later ? [text.later(later)] : []),
      ...(lines ? [] : branches.map((entries, index) => text.branch(index + 1, entries))),
    ]);
  });
}
