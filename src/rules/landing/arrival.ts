import type { SpellFigures } from '../result/result.ts';
import type { Term } from '../result/terms.ts';
import type { AimFields } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';

/** A spell that has been cast, as it reaches its targets. */
export interface Arrival {
  /** None if its caster is not tracked. */
  readonly who: string | undefined;
  readonly spell: Spell;
  readonly figures: SpellFigures;
  readonly penetration: readonly Term[];
  readonly aim: AimFields;
  /** No spell resistance and no save stand in its way. */
  readonly unopposed: boolean;
}
