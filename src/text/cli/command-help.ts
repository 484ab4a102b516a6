import type { messages } from './en/messages.ts';

export interface CommandHelp {
  readonly group: keyof typeof messages.help.groups;
  readonly summary: string;
  readonly details?: string;
  /** Without the leading "sortilege". */
  readonly examples: readonly string[];
}
