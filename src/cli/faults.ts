import { catalogue } from '../catalogue/index.ts';
import { InputError } from '../engine/index.ts';
import { entry } from '../text/messages.ts';
import { pathText, problemText } from '../text/problems.ts';
import { CliError, EXIT, FileError, type Session } from './session.ts';

/** Why input is bad, in the user's language. Any other error is a bug, and is thrown again. */
export function causeOf({ lang, text }: Session, error: unknown): string {
  if (error instanceof CliError) return error.message;
  if (error instanceof InputError)
    return text.at(pathText(error.path, lang), problemText(error.problem, lang, catalogue));
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
  return entry(text.system, String(error.code)) ?? error.message;
}

/** Runs `work`, and names `file` in any fault that it finds. */
export async function about<Value>(session: Session, file: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(file, causeOf(session, error));
  }
}

/** Tells people why an argument cannot be read, and gives programs a line in place of its answer. */
export function reject(session: Session, key: 'file' | 'query', argument: string, error: string): void {
  session.answer({ [key]: argument, error }, () => []);
  session.fail(EXIT.badInput, key === 'file' ? session.text.at(argument, error) : error);
}

/** Handles each argument in turn: one that cannot be read gets its message, and the others go on. */
export async function eachArgument(
  session: Session,
  key: 'file' | 'query',
  given: readonly string[],
  handle: (argument: string) => void | Promise<void>,
): Promise<void> {
  for (const argument of given) {
    try {
      await handle(argument);
    } catch (fault) {
      // The fault may lie with another file, such as the campaign.
      if (fault instanceof FileError && fault.file !== argument) throw fault;
      reject(session, key, argument, causeOf(session, fault));
    }
  }
}
