import { firstThatCan } from '../casting/choice.ts';
import { refuseUnable } from '../casting/components.ts';
import { ARCANE_POOL } from '../creature/build.ts';
import { type Caster, hasFeature } from '../creature/casters.ts';
import { profileOf } from '../creature/profile.ts';
import type { Ending, Play } from '../play.ts';
import { isRefusal, type Refusal } from '../result/refusal.ts';
import { rulesOf } from '../rule-set.ts';
import type { Step } from '../schema/steps.ts';
import type { Creature } from '../state/state.ts';
import { type Charge, itemOf, refuseCharge, spendCharge } from './uses.ts';

/** What giving back a spell of that level costs: a pearl's use, or points of a magus's arcane pool. */
function priceOf(creature: Creature, caster: Caster, level: number, step: Step<'regain'>): Charge | Refusal {
  const swaps = step.instead !== undefined;
  if (step.item === undefined) {
    const improved = hasFeature(caster, 'improved-spell-recall');
    if (!hasFeature(caster, 'spell-recall') || (swaps && !improved))
      return { reason: 'no-feature', feature: 'spell-recall' };
    return {
      item: itemOf(creature, ARCANE_POOL),
      count: Math.max(1, improved && !swaps ? Math.floor(level / 2) : level),
    };
  }
  const item = itemOf(creature, step.item);
  if (item.kind !== 'pearl' || caster.rules.casting !== 'prepared' || swaps)
    return { reason: 'wrong-item', item: item.id, cause: 'kind' };
  return item.spellLevel === level ? { item, count: 1 } : { reason: 'wrong-item', item: item.id, cause: 'level' };
}

/** Gives back the first casting of the spell whose level the pearl or the pool can pay for. */
function regainAs(play: Play, creature: Creature, caster: Caster, step: Step<'regain'>): Charge | Refusal {
  const castings = rulesOf(play.state).regainable(play.state, creature, caster, step);
  if (isRefusal(castings)) return castings;
  let refusal: Refusal | undefined;
  for (const casting of castings) {
    const price = priceOf(creature, caster, casting.level, step);
    if (!isRefusal(price)) return casting.regain(play) ?? price;
    refusal ??= price;
  }
  return refusal ?? { reason: 'nothing-to-regain', spell: step.spell };
}

function pay(play: Play, who: string, charge: Charge): Ending {
  const empty = refuseCharge(play.creature(who), charge);
  if (!empty) spendCharge(play, who, charge);
  return empty ?? 'done';
}

/** A pearl of power, or spell recall. */
export function regain(play: Play, step: Step<'regain'>): Ending {
  const creature = play.creature(step.who);
  const profile = profileOf(creature);
  const price =
    refuseUnable(profile) ??
    firstThatCan(profile.build.casters, step.as, step.spell, (caster) => regainAs(play, creature, caster, step));
  return isRefusal(price) ? price : pay(play, step.who, price);
}

export function useItem(play: Play, { who, item, times = 1 }: Step<'use'>): Ending {
  return pay(play, who, { item: itemOf(play.creature(who), item), count: times });
}
