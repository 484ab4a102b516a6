import type { cli } from '../../locales/en/cli/index.ts';
import type { messages } from '../../locales/en/cli/messages.ts';

export interface CommandHelp {
  readonly group: keyof typeof messages.help.groups;
  readonly summary: string;
  readonly details?: string;
  /** Without the leading "sortilege". */
  readonly examples: readonly string[];
}

export type CliText = typeof cli;
