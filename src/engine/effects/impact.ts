import type { Play } from '../play.ts';
import type { Amount, SpellFigures, TargetOutcome } from '../result/result.ts';
import type { Term } from '../result/terms.ts';
import type { AimFields, Target } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import type { Bearer } from '../state/effect.ts';
import type { Operation } from './operation.ts';

/** A spell that has been cast, as it reaches its targets. */
export interface Landing {
  readonly play: Play;
  /** None if its caster is not tracked. */
  readonly who: string | undefined;
  readonly spell: Spell;
  readonly figures: SpellFigures;
  readonly penetration: readonly Term[];
  readonly aim: AimFields;
  /** No spell resistance and no save stand in its way. */
  readonly unopposed: boolean;
  /** The sums that are rolled once for all the targets. */
  readonly rolls: Map<string, Pick<Amount, 'rolled' | 'dice'>>;
}

/** What a spell does to one creature or area, once its defences have had their say. */
export interface Impact {
  readonly on: Bearer;
  readonly target?: Target;
  readonly outcome: TargetOutcome;
  readonly harmful: boolean;
  /** Those that reach it, each with the `onSave` that applied: `half`, or none. */
  readonly operations: readonly Operation[];
  /** Its share of the missiles or rays. */
  readonly strikes?: number;
}

export function creatureIn({ on }: Impact): string | undefined {
  return 'who' in on ? on.who : undefined;
}
