import type { Command } from 'commander';
import { type Change, redo, undo } from '../../campaign/changes.ts';
import { describeEntry, stepsOf } from '../../campaign/describe.ts';
import type { HistoryEntry } from '../../campaign/journal.ts';
import { catalogue } from '../../catalogue/index.ts';
import { faultText } from '../../text/campaign/index.ts';
import { changeCampaign } from '../campaign.ts';
import { EXIT, type Session } from '../session.ts';

/** `undo`, and its mirror `redo`. With nothing to take back, they are refused like any step. */
export function define(command: Command, session: Session): void {
  const kind = command.name() as 'undo' | 'redo';
  const change: Change<HistoryEntry | undefined> = (journal) =>
    journal.newer || (kind === 'undo' ? journal.toUndo : journal.toRedo)
      ? { undo, redo }[kind](journal)
      : { answer: undefined };
  command.action(() => {
    const { lang, text } = session;
    const entry = changeCampaign(session, change);
    if (!entry) {
      const reason = `nothing-to-${kind}` as const;
      session.answer({ outcome: 'refused', checks: [], reason }, () => []);
      return session.fail(EXIT.unmet, faultText({ code: reason }, lang));
    }
    session.answer({ outcome: 'done', checks: [], steps: stepsOf(entry).map(({ step }) => step) }, () =>
      describeEntry(entry, lang, catalogue).map(({ line }) => text.at(text.campaign[kind], line)),
    );
  });
}
