import type { cli } from '../../locales/en/cli/index.ts';

export type { CommandHelp } from './command-help.ts';
export type CliText = typeof cli;
