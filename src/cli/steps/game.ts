import { catalogue } from '../../catalogue/index.ts';
import type { Played, Progress, State, StepInput } from '../../engine/index.ts';
import { createWording } from '../../text/index.ts';
import { resultLines } from '../output/result.ts';
import { EXIT, type Session } from '../session.ts';

/** Where a step is played: a campaign, or a table set up for one cast. */
export interface Game {
  readonly state: State;
  /** Keeps nothing. */
  decide(step: StepInput, report?: Progress): Played;
  /** Returns once the step is safely kept. */
  play(step: StepInput): Played;
}

export function campaignPath({ options }: Session): string | undefined {
  return options.campaign ?? (process.env.SORTILEGE_CAMPAIGN || undefined);
}

export function show(session: Session, { step, result, state }: Played): void {
  session.answer(result, () => resultLines(session, createWording(session.lang, catalogue, state), step, result));
  if (result.outcome === 'refused') session.fail(EXIT.unmet);
}

/** Plays a step and shows its result. With `ask`, someone at a terminal is asked for the dice first. */
export async function playAndShow(session: Session, game: Game, step: StepInput): Promise<Played> {
  const canAsk = step.ask && !session.json && process.stdin.isTTY && process.stderr.isTTY;
  const whole = canAsk ? await (await import('./ask.ts')).askForDice(session, game, step) : step;
  // A creature or a spell that is removed has a name only until then.
  const before = step.do === 'remove' || step.do === 'undefine' ? { state: game.state } : undefined;
  const played = game.play(whole);
  show(session, { ...played, ...before });
  return played;
}
