import type { Language } from '../../engine/vocabulary.ts';
import { commands as enCommands, examples as enExamples } from './en/commands.ts';
import { flags as enFlags } from './en/flags.ts';
import { messages as enMessages } from './en/messages.ts';
import { commands as frCommands, examples as frExamples } from './fr/commands.ts';
import { flags as frFlags } from './fr/flags.ts';
import { messages as frMessages } from './fr/messages.ts';

const en = { ...enMessages, commands: enCommands, examples: enExamples, flags: enFlags };

export type { CommandHelp } from './command-help.ts';
export type CliText = typeof en;

export const CLI_TEXT: Readonly<Record<Language, CliText>> = {
  en,
  fr: { ...frMessages, commands: frCommands, examples: frExamples, flags: frFlags },
};
