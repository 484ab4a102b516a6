import { type Change, play, playAll } from '../campaign/changes.ts';
import { CampaignError } from '../campaign/error.ts';
import type { Journal } from '../campaign/journal.ts';
import { catalogue } from '../catalogue/index.ts';
import type { Progress } from '../odds/result.ts';
import type { StepInput } from '../rules/schema/steps.ts';
import type { Played } from '../table/play-step.ts';
import { faultText } from '../text/campaign/index.ts';
import { changeCampaignFile, readCampaignFile } from './campaign-file.ts';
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
    const canSalvage = error.fault.code === 'damaged' || error.fault.code === 'newer-format';
    throw new FileError(path, faultText(error.fault, lang) + (canSalvage ? ` ${text.campaign.salvageHint}` : ''));
  }
}

const warned = new WeakSet<Session>();

function warnIfCutShort(session: Session, path: string, journal: Journal): void {
  if (!journal.cutShort || warned.has(session)) return;
  warned.add(session);
  session.tell(session.text.at(path, session.text.campaign.cutShort));
}

export function readCampaign(session: Session): Journal {
  const path = requiredCampaign(session);
  const journal = onCampaign(session, path, () => readCampaignFile(path));
  warnIfCutShort(session, path, journal);
  return journal;
}

export function changeCampaign<Answer>(session: Session, change: Change<Answer>): Answer {
  const path = requiredCampaign(session);
  const { answer, journal } = onCampaign(session, path, () => changeCampaignFile(path, change));
  warnIfCutShort(session, path, journal);
  return answer;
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
