import { labels } from '../../locales/en/labels.ts';
import { problems } from '../../locales/en/problems.ts';
import { units } from '../../locales/en/units.ts';
import { vocabulary } from '../../locales/en/vocabulary.ts';
import { placeIn, say } from '../../text/messages.ts';
import { namesIn } from '../names.ts';
import type { Path, Problem } from './problem.ts';

/** Bad input. Its message is in English; `problemText` and `pathText` give it in any language. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problem: Problem;
  readonly path: Path;

  constructor(problem: Problem, path: Path) {
    const why = say(problems.problem, 'code', problem, namesIn('en', { labels, units, vocabulary }));
    super([placeIn(problems.path, path), why].filter(Boolean).join(': '));
    this.problem = problem;
    this.path = path;
  }
}

/** Runs `read`, and places any fault that it finds under `path`. `skip` drops the start of the fault's own path. */
export function within<Value>(path: Path, read: () => Value, skip = 0): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problem, [...path, ...error.path.slice(skip)]) : error;
  }
}
