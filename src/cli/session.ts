import { type Language, NAME_LANGUAGES, type NameLanguage } from '../engine/index.ts';
import { LANGUAGES } from '../locales/index.ts';
import type { CliText } from '../text/cli/index.ts';
import { jsonText, type Line, render, styled } from './output/lines.ts';

export const EXIT = { unmet: 1, badInput: 2 } as const;

/** The options that every command takes, before or after its name. */
interface GlobalOptions {
  readonly json?: boolean;
  readonly lang?: Language;
  readonly campaign?: string;
}

/** Bad input, already in the user's language. */
export class CliError extends Error {}

/** A file cannot be used. The message does not name it. */
export class FileError extends CliError {
  readonly file: string;

  constructor(file: string, message: string) {
    super(message);
    this.file = file;
  }
}

/** By file. Each language folder has one, which src/locales/index.ts leaves out so that the app does not carry it. */
export const CLI_TEXT = import.meta.glob<CliText>('../locales/*/cli/index.ts', { eager: true, import: 'cli' });

function localeLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Intl is slow to load, and only Windows keeps its locale nowhere else.
  const locale =
    LC_ALL || LC_MESSAGES || LANG || (process.platform === 'win32' && Intl.DateTimeFormat().resolvedOptions().locale);
  return LANGUAGES.find((lang) => locale && lang === locale.toLowerCase().split(/[^a-z]/)[0]) ?? 'en';
}

function takesColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** One run of the command: whom it speaks to, and how. All output goes through it. */
export class Session {
  readonly options: GlobalOptions;
  readonly json: boolean;
  readonly lang: Language;
  /** Settles a name that is one spell in French and another in English. The locale must not change a result. */
  readonly nameLanguage: NameLanguage | undefined;
  readonly text: CliText;
  readonly colour = takesColour(process.stdout);
  /** What is left of a terminal's width after the usual indentation. */
  readonly width = process.stdout.columns ? process.stdout.columns - 4 : Infinity;

  constructor(options: GlobalOptions) {
    this.options = options;
    this.json = options.json === true;
    this.lang = options.lang ?? localeLanguage();
    this.nameLanguage = NAME_LANGUAGES.find((named) => named === options.lang);
    this.text = CLI_TEXT[`../locales/${this.lang}/cli/index.ts`] as CliText;
  }

  rendered(lines: readonly Line[]): string {
    return lines.map((line) => `${render(line, this.colour)}\n`).join('');
  }

  print(lines: readonly Line[]): void {
    process.stdout.write(this.rendered(lines));
  }

  /** One JSON line for programs, or else lines for people. */
  answer(value: unknown, lines: () => readonly Line[]): void {
    if (this.json) process.stdout.write(`${jsonText(value)}\n`);
    else this.print(lines());
  }

  /** A remark on standard error. */
  tell(message: string): void {
    process.stderr.write(`${render(message, false)}\n`);
  }

  /** Says what went wrong. The worst status of the run is the one that it exits with. */
  fail(status: number, message?: string): void {
    process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
    if (message === undefined) return;
    process.stderr.write(`${render([styled('sortilege: ', 'red'), message], takesColour(process.stderr))}\n`);
  }
}
