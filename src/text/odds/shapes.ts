import type { Row } from '../shapes.ts';

export interface OddsSection {
  readonly id: 'outcomes' | 'checks' | 'targets' | 'amount' | 'dropped' | 'dispels' | 'successes' | 'plan';
  readonly title: string;
  readonly rows: readonly Row[];
}

export interface ChoicesText {
  readonly title: string;
  readonly columns: readonly string[];
  /** One for each choice, in order. */
  readonly rows: readonly (readonly string[])[];
  readonly sure: string;
}

export interface OddsText {
  readonly headline: string;
  readonly notes: readonly string[];
  readonly sections: readonly OddsSection[];
  readonly table?: ChoicesText;
}
