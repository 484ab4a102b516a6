import type { Command } from 'commander';
import * as v from 'valibot';
import { describeEntry, stepsOf } from '../../campaign/describe.ts';
import type { HistoryEntry } from '../../campaign/journal.ts';
import { catalogue } from '../../catalogue/index.ts';
import { flag, whole } from '../../engine/index.ts';
import { WORDS } from '../../locales/index.ts';
import { readHistory } from '../campaign.ts';
import { checkedFlags } from '../flags/checked.ts';
import { columns, indented, type Line, styled } from '../output/lines.ts';
import { castLines, TONES } from '../output/result.ts';
import type { Session } from '../session.ts';

function journalLines(session: Session, entries: readonly HistoryEntry[], details: boolean): Line[] {
  const { lang } = session;
  const told = entries.flatMap((entry) => {
    const steps = stepsOf(entry);
    return describeEntry(entry, lang, catalogue).map((text, at) => ({ ...text, entry, kind: steps[at]?.step?.do }));
  });
  const heads = columns(
    told.map(({ entry, clock }) => [
      styled(String(entry.number), 'dim'),
      styled(WORDS[lang].units.clock(clock), 'cyan'),
      '',
    ]),
    { right: [0] },
  );
  return told.flatMap(({ line, result, entry, kind }, index) => {
    // The headline of a step with no outcome of its own is the step again.
    const hasOutcome = result && result.headline !== line;
    const head = [...[heads[index] ?? ''].flat(), line];
    if (hasOutcome) head.push(' → ', styled(result.outcome, ...TONES[result.tone]));
    // "Next turn" alone does not say whose.
    else if (kind === 'next' && result && !details) head.push(' → ', result.happenings.join(' '));
    if (entry.author) head.push(styled(` (${entry.author})`, 'dim'));
    return [head, ...(details && result ? indented(castLines(session, result).slice(1)) : [])];
  });
}

export function define(command: Command, session: Session): void {
  const read = checkedFlags(session, command, { last: v.optional(whole(1, 1e9)), details: flag });
  command.action(async () => {
    const { last = Infinity, details = false } = await read();
    const journal = readHistory(session, last);
    const entries = journal.done.slice(-last);
    if (!session.json) return session.print([styled(journal.name, 'bold'), ...journalLines(session, entries, details)]);
    for (const entry of entries) {
      const { number, id, at, author, name, after } = entry;
      const renamed = { step: { do: 'rename', name }, result: { outcome: 'done', checks: [] }, faces: [], ...after };
      for (const { step, result, faces, state } of name === undefined ? stepsOf(entry) : [renamed])
        session.answer({ number, id, at, author, clock: state.clock, step, faces, result }, () => []);
    }
  });
}
