import { parse } from 'node:path';
import type { Command } from 'commander';
import * as v from 'valibot';
import { createCampaign } from '../../campaign/create.ts';
import type { Mismatch } from '../../campaign/expectation.ts';
import type { Journal } from '../../campaign/journal.ts';
import { catalogue } from '../../catalogue/index.ts';
import { isRecord, name, setupFields } from '../../engine/index.ts';
import { createNames } from '../../text/names.ts';
import { onCampaign } from '../campaign.ts';
import { createCampaignFile } from '../campaign-file.ts';
import { about } from '../faults.ts';
import { checkedFlags } from '../flags/checked.ts';
import { readScenario } from '../input/document.ts';
import { styled } from '../output/lines.ts';
import { tellUnmet, unmetAt } from '../output/unmet.ts';
import { CliError, type Session } from '../session.ts';
import { campaignPath } from '../steps/game.ts';

const { rules, rulings, seed } = setupFields;
const SETUP = { rules: v.optional(rules), rulings, seed, title: v.optional(name) };

export function define(command: Command, session: Session): void {
  const { help, flags, campaign: text, usage } = session.text;
  command.argument(`[${help.value.file}]`).option(`--from <${help.value.file}>`, flags['new.from']);
  const read = checkedFlags(session, command, SETUP);
  command.action(async (typed: string | undefined, { from }: { from?: string }) => {
    const file = typed ?? campaignPath(session);
    if (file === undefined) throw new CliError(usage.missing(`<${help.value.file}>`, 'sortilege new'));
    const given = await read();
    const unmet: Mismatch[] = [];
    const create = (scenario: unknown): Journal =>
      onCampaign(session, file, () =>
        createCampaign(isRecord(scenario) ? { ...scenario, ...given } : scenario, catalogue, {
          fallbackName: parse(file).name.trim().slice(0, 200),
          lang: session.nameLanguage,
          onStep: ({ mismatches }, index) => unmet.push(...unmetAt(index, mismatches)),
        }),
      );
    const journal =
      from === undefined
        ? create({ rules: 'standard' })
        : await about(session, from, async () => create(await readScenario(session, from)));
    onCampaign(session, file, () => createCampaignFile(file, journal));
    const { state } = journal;
    const creatures = state.creatures.map(({ id }) => id);
    session.answer({ file, name: journal.name, rules: state.rules, creatures }, () => [
      styled(text.created(file, createNames(session.lang).ruleSet(state.rules)), 'bold'),
      creatures.length > 0 ? text.creatures(creatures) : text.firstCreature(file),
    ]);
    tellUnmet(session, from ?? file, unmet);
  });
}
