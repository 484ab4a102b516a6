import type { Command } from 'commander';
import { MINUTE, roundsOf, STEP_FIELDS, type StepInput } from '../../engine/index.ts';
import type { Values } from '../flags/flags.ts';
import { withProgress } from '../output/progress.ts';
import { CliError, type Session } from '../session.ts';
import { castingFlags } from '../steps/casting.ts';
import { show } from '../steps/game.ts';
import { spanOf } from '../steps/span.ts';

/** `odds` and `plan`: both ask about a cast, and change nothing. */
export function define(command: Command, session: Session): void {
  const kind = command.name() as 'odds' | 'plan';
  const { help, flags: words, usage } = session.text;
  if (kind === 'plan') command.option(`--within <${help.value.time}>`, words.within);
  const { flags, read, setUp } = castingFlags(session, command, kind === 'plan' ? 'slotless' : 'standard');
  flags.action(async (_, { within }: { within?: string }) => {
    const [question, of]: [Values, Values] = [{}, {}];
    for (const [key, value] of Object.entries(await read())) (key in STEP_FIELDS[kind] ? question : of)[key] = value;
    if (within !== undefined && 'withinRounds' in question) throw new CliError(usage.twice('--within'));
    if (kind === 'plan') question.withinRounds ??= within === undefined ? MINUTE : roundsOf(spanOf(session, within));
    const { game, cast, advise } = await setUp(of, Number(question.attempts ?? 1));
    const step = { do: kind, of: cast, ...question } as StepInput;
    const played = withProgress(session, (report) => game.decide(step, report));
    show(session, played);
    advise(played.result);
  });
}
