import type { Words } from '../../locales/index.ts';

export type { CommandHelp } from './command-help.ts';
export type CliText = Words['cli'];
