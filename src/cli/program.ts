import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { nearestWords, quote } from '../engine/index.ts';
import { LANGUAGES } from '../locales/index.ts';
import { entry } from '../text/messages.ts';
import { COMMANDS } from './commands/index.ts';
import { causeOf, reject } from './faults.ts';
import { addExamples, configureHelp, helpOf } from './help.ts';
import { CliError, EXIT, FileError, Session } from './session.ts';

const BUG = 70;
const TAKE_FILES = ['new', 'salvage', 'run', 'import'];

/** With `-c` forgotten, a campaign's file name would become a creature's, an effect's or a note. */
function refuseCampaignName({ text }: Session, words: readonly string[]): void {
  const file = words.find((word) => /\.sortilege$/i.test(word) && (!word.includes(' ') || existsSync(word)));
  if (file !== undefined) throw new FileError(file, text.usage.isCampaign);
}

function withGlobalOptions(program: Command, session?: Session): Command {
  const { flags, help } = session?.text ?? {};
  return program
    .exitOverride()
    .option(`-c, --campaign <${help?.value.file}>`, flags?.campaign)
    .option('--json', flags?.json)
    .option(`--lang <${LANGUAGES.join('|')}>`, flags?.lang);
}

/** A first look at the arguments, since the language and the command decide how the rest is read. */
function preparse(args: readonly string[]): { session: Session; name: string | undefined; badLanguage?: string } {
  const program = withGlobalOptions(new Command().configureOutput({ outputError: () => {} }));
  let operands: string[] = [];
  try {
    ({ operands } = program.parseOptions([...args]));
  } catch {
    // The full parse meets the same fault, and words it.
  }
  const { lang: typed, ...options } = program.opts<{ lang?: string }>();
  const lang = LANGUAGES.find((language) => language === typed?.toLowerCase().split(/[-_]/)[0]);
  const name = operands[0] === 'help' ? operands[1] : operands[0];
  return { session: new Session({ ...options, lang }), name, badLanguage: lang ? undefined : typed };
}

async function programFor(session: Session, name: string | undefined): Promise<Command> {
  const { text } = session;
  const program = withGlobalOptions(new Command('sortilege'), session)
    .description(text.help.about)
    .usage(`<${text.help.value.command}> [options]`)
    .helpCommand(true);
  configureHelp(program, session);
  if (name === undefined) {
    // Not after a command, where `--version` is a spell's.
    program.version(manifest.version, '-v, --version', text.flags.programVersion).helpCommand(false);
    for (const known of new Set([...Object.keys(text.commands), ...Object.keys(COMMANDS)])) {
      const { summary = '', group = 'table' } = helpOf(session, known) ?? {};
      program.command(known).summary(summary).helpGroup(text.help.groups[group]);
    }
    addExamples(program, session, text.examples, text.help.more);
    return program;
  }
  const load = entry(COMMANDS, name);
  if (!load) throw new CliError(text.usage.unknownCommand(quote(name), nearestWords(name, Object.keys(COMMANDS))));
  const help = helpOf(session, name);
  const command = program.command(name).description([help?.summary, help?.details].filter(Boolean).join('\n\n'));
  (await load()).define(command, session);
  if (!TAKE_FILES.includes(name)) command.hook('preAction', () => refuseCampaignName(session, command.args));
  const negatable = command.options.some(({ long }) => long?.startsWith('--no-'));
  if (help) addExamples(command, session, help.examples, negatable ? text.help.negation : undefined);
  return program;
}

function usageText({ text }: Session, { code, message }: CommanderError, program: Command, name?: string): string {
  const quoted = /'(.*)'/s.exec(message)?.[1] ?? '';
  const usage = name ? `sortilege ${name}` : 'sortilege';
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const flags = options.flatMap(({ hidden, short, long }) =>
    hidden ? [] : ((short?.startsWith('--') ? short : long) ?? []),
  );
  switch (code) {
    case 'commander.unknownOption':
      return text.usage.unknownOption(quote(quoted), nearestWords(quoted, flags).slice(0, 1), usage);
    case 'commander.optionMissingArgument':
      return text.usage.missingValue(/--[\w-]+/.exec(quoted)?.[0] ?? quoted);
    case 'commander.missingArgument':
      return text.usage.missing(`<${quoted}>`, usage);
    case 'commander.excessArguments':
      return text.usage.excess(usage);
    default:
      return message;
  }
}

async function execute(session: Session, name: string | undefined, args: readonly string[]): Promise<void> {
  const program = await programFor(session, name);
  if (name === undefined) program.allowExcessArguments().action(() => program.outputHelp());
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new CliError(usageText(session, error, program, name));
  }
}

export async function main(args: readonly string[]): Promise<void> {
  const { session, name, badLanguage } = preparse(args);
  try {
    if (badLanguage !== undefined) throw new CliError(session.text.usage.language(quote(badLanguage)));
    await execute(session, name, args).catch((error: unknown) => {
      throw error instanceof CliError ? error : new CliError(causeOf(session, error));
    });
  } catch (error) {
    if (error instanceof FileError) reject(session, 'file', error.file, error.message);
    else if (error instanceof CliError) session.fail(EXIT.badInput, error.message);
    else session.fail(BUG, session.text.bug(String(error)));
  }
}
