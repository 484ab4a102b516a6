import type { Mismatch } from '../../campaign/expectation.ts';
import { pathText } from '../../text/problems.ts';
import { EXIT, type Session } from '../session.ts';
import { jsonText } from './lines.ts';

const LONGEST_VALUE = 200;
const MOST_TOLD = 50;

function shown(value: unknown): string | undefined {
  const text = value === undefined ? undefined : jsonText(value);
  return text && text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

export function unmetAt(step: number, mismatches: readonly Mismatch[]): Mismatch[] {
  return mismatches.slice(0, MOST_TOLD).map((mismatch) => ({ ...mismatch, path: ['steps', step, ...mismatch.path] }));
}

/** Says which `expect`s of a scenario were not met. */
export function tellUnmet(session: Session, file: string, unmet: readonly Mismatch[]): void {
  const { text, lang } = session;
  const tell = (message: string): void => session.fail(EXIT.unmet, text.at(file, message));
  for (const { path, expected, actual } of unmet.slice(0, MOST_TOLD))
    tell(text.at(pathText(path, lang), text.run.unmet(shown(expected), shown(actual))));
  if (unmet.length > MOST_TOLD) tell(text.run.moreUnmet(unmet.length - MOST_TOLD));
}
