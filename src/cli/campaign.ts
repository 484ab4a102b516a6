import { type Change, play, playAll } from '../campaign/changes.ts';
import { CampaignError } from '../campaign/error.ts';
import type { Journal } from '../campaign/journal.ts';
import { catalogue } from '../catalogue/index.ts';
import type { Played, Progress, StepInput } from '../engine/index.ts';
import { faultText } from '../text/campaign/index.ts';
import { CampaignFile } from './campaign-file.ts';
import { CliError, FileError, type Session } from './session.ts';
import { campaignPath, type Game } from './steps/game.ts';

export function requiredCampaign(session: Session): string {
  const path = campaignPath(session);
  if (path === undefined) throw new CliError(session.text.usage.noCampaign);
  return path;
}

/** Runs `work`, and words what goes wrong with the campaign file `path`. */
export function onCampaign<Value>({ lang, text }: Session, path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    const canSalvage = ['damaged', 'resaved', 'newer-format', 'newer-entry'].includes(error.fault.code);
    throw new FileError(path, faultText(error.fault, lang) + (canSalvage ? ` ${text.campaign.salvageHint}` : ''));
  }
}

const opened = new WeakMap<Session, { readonly file: CampaignFile; readonly told: Set<string> }>();

/** Runs `work` on the session's campaign, and then says, once, what its file holds besides the game. */
function withCampaign<Value>(session: Session, work: (file: CampaignFile) => Value, everyStray = false): Value {
  const { text } = session;
  const path = requiredCampaign(session);
  const { file, told } = opened.get(session) ?? { file: new CampaignFile(path), told: new Set<string>() };
  opened.set(session, { file, told });
  const value = onCampaign(session, path, () => work(file));
  const { cutShort, newer, strays } = file.journal;
  // One stray alone may be that of a writer who is about to try again.
  const branched = [...strays.values()].some(({ parent }) => everyStray || strays.has(parent ?? ''));
  const warnings = [
    cutShort && text.campaign.cutShort,
    branched && `${text.campaign.strays(strays.size)} ${text.campaign.salvageHint}`,
    newer && text.campaign.newer,
  ];
  for (const warning of warnings) {
    if (warning && !told.has(warning)) session.tell(text.at(path, warning));
    if (warning) told.add(warning);
  }
  return value;
}

export function readCampaign(session: Session): Journal {
  return withCampaign(session, (file) => file.history(0));
}

/** With at least its `last` entries at hand. */
export function readHistory(session: Session, last: number): Journal {
  return withCampaign(session, (file) => file.history(last), true);
}

export function changeCampaign<Answer>(session: Session, change: Change<Answer>): Answer {
  return withCampaign(session, (file) => file.change(change));
}

/** One entry of the journal, all or nothing. */
export function playTogether(session: Session, steps: readonly StepInput[]): Played[] {
  return changeCampaign(session, playAll(steps, catalogue, session.nameLanguage));
}

/** The campaign is read only if something asks about it before a step is played. */
export function openGame(session: Session): Game {
  let journal: Journal | undefined;
  const present = (): Journal => (journal ??= readCampaign(session));
  const decide = (step: StepInput, report?: Progress): Played => {
    const table = present().table(catalogue, session.nameLanguage);
    table.onProgress = report;
    return table.decide(step);
  };
  return {
    get state() {
      return present().state;
    },
    decide,
    play: (step) =>
      step.do === 'status' ? decide(step) : changeCampaign(session, play(step, catalogue, session.nameLanguage)),
  };
}
