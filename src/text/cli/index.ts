import type { Language } from '../../engine/vocabulary.ts';
import { commands as enCommands, examples as enExamples } from '../../locales/en/cli/commands.ts';
import { flags as enFlags } from '../../locales/en/cli/flags.ts';
import { messages as enMessages } from '../../locales/en/cli/messages.ts';
import { commands as frCommands, examples as frExamples } from '../../locales/fr/cli/commands.ts';
import { flags as frFlags } from '../../locales/fr/cli/flags.ts';
import { messages as frMessages } from '../../locales/fr/cli/messages.ts';

const en = { ...enMessages, commands: enCommands, examples: enExamples, flags: enFlags };

export type { CommandHelp } from './command-help.ts';
export type CliText = typeof en;

export const CLI_TEXT: Readonly<Record<Language, CliText>> = {
  en,
  fr: { ...frMessages, commands: frCommands, examples: frExamples, flags: frFlags },
};
