import type { Language } from '../../engine/index.ts';
import type { Row } from '../shapes.ts';

/** One text for each set of rulings, or a single one where they agree or play no part. */
export type Compared = readonly string[];

export interface TableText {
  readonly title: string;
  readonly columns: readonly string[];
  /** The first cell names its row. */
  readonly rows: readonly (readonly Compared[])[];
}

export interface Series {
  /** The place of its set of rulings. The standard rules have none. */
  readonly set?: number;
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

export interface ChartText {
  readonly title: string;
  readonly hint: string;
  /** The chart in words, for those who cannot see it. */
  readonly description: string;
  readonly axis: string;
  /** Lines go by class level, and bars by spell level. */
  readonly kind: 'lines' | 'bars';
  readonly unit: 'chance' | 'mean' | 'level';
  readonly series: readonly Series[];
}

export interface CasterText {
  readonly title: string;
  readonly subtitle: string;
  readonly notes: readonly string[];
  readonly findings: readonly { readonly label: string; readonly values: Compared }[];
  readonly charts: readonly ChartText[];
  /** The newest spell level at each class level. Left out when there is only one class level. */
  readonly summary?: TableText;
  /** Every spell level at each class level. Left out when the caster has no spell. */
  readonly details?: TableText;
}

export interface BalanceText {
  readonly lang: Language;
  readonly title: string;
  /** The day, in one sentence. */
  readonly day: string;
  readonly standard: string;
  /** `tag` is "A" or "B" when two sets are compared, and else empty. */
  readonly sets: readonly { readonly tag: string; readonly label: string }[];
  /** Left out for a single caster. */
  readonly overview?: TableText & { readonly hint: string };
  readonly casters: readonly CasterText[];
  readonly assumptions: { readonly title: string; readonly lines: readonly string[] };
  readonly glossary: { readonly title: string; readonly rows: readonly Row[] };
}
