import type { Caster } from '../creature/casters.ts';
import type { Charge } from '../items/uses.ts';
import type { Term } from '../result/terms.ts';
import type { SlotPayment } from '../standard/spending.ts';
import type { Casting } from '../state/state.ts';
import type { Needs } from './components.ts';
import type { Footing } from './footing.ts';

/** A check that an item asks for before it works. */
export interface Activation {
  readonly id: 'scroll' | 'use-magic-device';
  readonly dc: readonly Term[];
  readonly bonus: readonly Term[];
}

/** What a caster or an item makes of a spell. */
export interface Formed {
  readonly casting: Casting;
  readonly needs: Needs;
  readonly footing: Footing;
}

/** A casting that stage 1 lets through, and what it will spend. */
export interface CastPlan {
  readonly formed: Formed;
  readonly caster: Caster | undefined;
  readonly slot: SlotPayment | undefined;
  readonly bondedObject: boolean;
  readonly charges: readonly Charge[];
  readonly activation: Activation | undefined;
}
