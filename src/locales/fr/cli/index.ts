import { commands, examples } from './commands.ts';
import { flags } from './flags.ts';
import { messages } from './messages.ts';

export const cli = { ...messages, commands, examples, flags };
