import type { Lasting, Operation } from '../effects/operation.ts';
import type { BonusType, Descriptor, Name, Statistic } from '../vocabulary.ts';

/** A creature or a named area. */
export type Bearer = { readonly who: string } | { readonly area: string };

export interface Bonus {
  readonly to: Statistic;
  readonly type: BonusType;
  readonly value: number;
  readonly when?: Name;
  /** A save against a spell with this descriptor meets `when`. */
  readonly against?: Descriptor;
}

export type EndCause =
  | 'expired'
  | 'dismissed'
  | 'dispelled'
  | 'opposed'
  | 'attacked'
  | 'depleted'
  | 'concentration'
  | 'replaced'
  | 'corrected';

/** A spell or other effect on one bearer, with every amount decided when it began. */
export interface Effect {
  /** Rises with each casting, whose bearers share it. */
  readonly id: number;
  /** A spell id, or the user's own words. */
  readonly source: string;
  readonly isSpell: boolean;
  /** `null` lasts until something ends it. */
  readonly endsAt: number | null;
  readonly operations: readonly Lasting[];
  /** What it does later. */
  readonly triggers?: readonly Operation[];
  readonly caster?: string;
  /** In a fight it ends just before this creature's turn, or with `null` after the round's last. */
  readonly owner?: string | null;
  readonly casterLevel?: number;
  readonly spellLevel?: number;
  readonly saveDc?: number;
  readonly version?: string;
  /** Effects of one family never add up. */
  readonly family?: string;
  readonly strength?: number;
  readonly descriptors?: readonly Descriptor[];
  readonly harmful?: boolean;
  readonly counter?: number;
  readonly dismissible?: boolean;
  readonly undispellable?: true | 'curse';
  /** While its caster concentrates, then for so many rounds. */
  readonly afterConcentration?: number;
  /** The effect that the table says makes it moot. */
  readonly mootedBy?: number;
}
