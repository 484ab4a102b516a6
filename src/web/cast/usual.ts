import type { CastFields, Creature, State } from '../../engine/index.ts';
import { isRefusal, planCast, wayToCast } from '../../engine/index.ts';
import type { Entry } from './entries.ts';

/** How a line of the list is cast when the player changes nothing: in the cheapest way that is left. */
export function usualCast(state: State, creature: Creature, { spell, caster, fields }: Entry): CastFields {
  const plain = { who: creature.id, spell: spell.id, ...fields };
  if (!caster) {
    const unskilled = isRefusal(planCast(state, creature, spell, plain));
    const emulated = { ...plain, useMagicDevice: true };
    const trained = creature.sheet.skills?.useMagicDevice !== undefined;
    return unskilled && trained && !isRefusal(planCast(state, creature, spell, emulated)) ? emulated : plain;
  }
  const way = fields.metamagic ? undefined : wayToCast(state, creature, caster, spell)?.way;
  // A copy with metamagic has a line of its own.
  return way && !way.metamagic ? { ...plain, ...way } : plain;
}
