import type { Command } from 'commander';
import * as v from 'valibot';
import { describeDeed, stepsOf } from '../../campaign/describe.ts';
import type { Deed } from '../../campaign/journal.ts';
import { catalogue } from '../../catalogue/index.ts';
import { flag, whole } from '../../rules/schema/fields.ts';
import { UNITS } from '../../text/names.ts';
import { readCampaign } from '../campaign.ts';
import { checkedFlags } from '../flags/checked.ts';
import { columns, indented, type Line, styled } from '../output/lines.ts';
import { castLines, TONES } from '../output/result.ts';
import type { Session } from '../session.ts';

function journalLines(session: Session, deeds: readonly Deed[], details: boolean): Line[] {
  const { lang } = session;
  const told = deeds.flatMap((deed) => describeDeed(deed, lang, catalogue).map((text) => ({ ...text, deed })));
  const heads = columns(
    told.map(({ deed, clock }) => [styled(String(deed.number), 'dim'), styled(UNITS[lang].clock(clock), 'cyan'), '']),
    { right: [0] },
  );
  return told.flatMap(({ line, result }, index) => {
    // The headline of a step with no outcome of its own is the step again.
    const hasOutcome = result && result.headline !== line;
    const head = [...[heads[index] ?? ''].flat(), line];
    if (hasOutcome) head.push(' → ', styled(result.outcome, ...TONES[result.tone]));
    return [head, ...(details && result ? indented(castLines(session, result).slice(1)) : [])];
  });
}

export function define(command: Command, session: Session): void {
  const read = checkedFlags(session, command, { last: v.optional(whole(1, 1e9)), details: flag });
  command.action(async () => {
    const { last = Infinity, details = false } = await read();
    const journal = readCampaign(session);
    const deeds = journal.done.slice(-last);
    if (!session.json) return session.print([styled(journal.name, 'bold'), ...journalLines(session, deeds, details)]);
    for (const deed of deeds)
      for (const { step, result, faces, state } of stepsOf(deed))
        session.answer({ number: deed.number, at: deed.at, clock: state.clock, step, faces, result }, () => []);
  });
}
