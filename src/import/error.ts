import type { Unread } from './unread.ts';

export type ImportProblem =
  | { code: 'empty' | 'unknown-format' | 'pdf' | 'not-utf8' | 'xml-entities' | 'portfolio-without-figures' }
  | { code: 'too-large' | 'unpacks-too-large'; megabytes: number }
  | {
      code: 'too-deep' | 'block-too-long' | 'too-many-parts' | 'too-many-entries' | 'too-many-creatures';
      limit: number;
    }
  | { code: 'unknown-encoding'; encoding: string }
  | { code: 'damaged' | 'other-kind'; format: 'JSON' | 'XML' | 'ZIP' }
  /** There is a creature, but no sheet could be made of it. */
  | { code: 'unusable'; cause: Unread };

/** Nothing could be imported. `importErrorText` says why, in the user's language. */
export class ImportError extends Error {
  readonly problem: ImportProblem;

  constructor(problem: ImportProblem) {
    super(problem.code);
    this.name = 'ImportError';
    this.problem = problem;
  }
}
