import type { Command } from 'commander';
import type { CommandHelp } from '../text/cli/index.ts';
import { entry } from '../text/messages.ts';
import { indented, styled } from './output/lines.ts';
import type { Session } from './session.ts';

export function helpOf({ text }: Session, name: string): CommandHelp | undefined {
  return entry<CommandHelp>(text.commands, name);
}

export function addExamples(command: Command, session: Session, examples: readonly string[], note?: string): void {
  const lines = examples.map((example) => `sortilege ${example}`);
  const heading = styled(session.text.help.examples, 'bold');
  command.addHelpText('after', () =>
    session.rendered(['', heading, ...indented(lines), ...(note ? ['', note] : [])]).trimEnd(),
  );
}

/** Commander's help, with its few words in the user's language. Commands added afterwards inherit it. */
export function configureHelp(program: Command, session: Session): void {
  const { help, flags } = session.text;
  const titles: Record<string, string> = {
    'Usage:': help.usage,
    'Options:': help.options,
    'Global Options:': help.globalOptions,
  };
  program
    .helpOption('-h, --help', flags.help)
    .configureOutput({ getOutHasColors: () => session.colour, outputError: () => {} })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => session.rendered([styled(titles[title] ?? title, 'bold')]).trimEnd(),
      subcommandTerm: (command) => command.name(),
      // The plural of a repeated flag is accepted too, but need not be read.
      optionTerm: ({ flags: term }) => term.replace(/^(--\S+), --\S+/, '$1'),
      optionDescription: ({ description }) => description,
    });
}
