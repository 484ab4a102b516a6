import { firstThatCan } from '../casting/choice.ts';
import { refuseUnable } from '../casting/components.ts';
import { ARCANE_POOL } from '../creature/build.ts';
import { type Caster, hasFeature } from '../creature/casters.ts';
import { profileOf } from '../creature/profile.ts';
import type { Ending, Play } from '../play.ts';
import { isRefusal, type Refusal } from '../result/refusal.ts';
import type { Step } from '../schema/steps.ts';
import { ease } from '../slotless/fatigue.ts';
import { fillSlots } from '../standard/preparation.ts';
import { type Creature, slotsOf } from '../state/state.ts';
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

/** Of the castings of a spell, the first whose level the pearl or the pool can give back. */
function firstAffordable<Spent extends { readonly level: number }>(
  castings: readonly Spent[],
  creature: Creature,
  caster: Caster,
  step: Step<'regain'>,
): { spent: Spent; charge: Charge } | Refusal {
  const priced = castings.map((spent) => {
    const charge = priceOf(creature, caster, spent.level, step);
    return isRefusal(charge) ? charge : { spent, charge };
  });
  return priced.find((one) => !isRefusal(one)) ?? priced[0] ?? { reason: 'nothing-to-regain', spell: step.spell };
}

interface Regaining {
  readonly charge: Charge;
  give(): void;
}

function regainCopy(play: Play, creature: Creature, caster: Caster, step: Step<'regain'>): Regaining | Refusal {
  const { uses } = slotsOf(creature, caster.id);
  const spent = uses.filter((use) => use.spentAt !== undefined && use.copy?.spell === step.spell);
  const paid = firstAffordable(spent, creature, caster, step);
  if (isRefusal(paid)) return paid;
  const { spent: use, charge } = paid;
  const at = { who: creature.id, as: caster.id };
  const index = uses.indexOf(use);
  if (step.instead === undefined)
    return { charge, give: () => play.emit({ type: 'copy', ...at, index, spentAt: null }) };
  const added = fillSlots(play, creature, caster, uses.toSpliced(index, 1), [
    { spell: step.instead, slotLevel: use.level },
  ]);
  return isRefusal(added)
    ? added
    : { charge, give: () => play.emit({ type: 'slots', ...at, dropped: [index], added }) };
}

/** With no slot to give back, it takes away the fatigue of one casting of that spell. */
function easeFatigue(play: Play, creature: Creature, caster: Caster, step: Step<'regain'>): Regaining | Refusal {
  if (step.item !== undefined && play.state.rulings.pearlOfPower !== 'removes-fatigue')
    return { reason: 'wrong-item', item: step.item, cause: 'ruling' };
  const castings = creature.fatigue.spells?.filter(({ spell, as }) => spell === step.spell && as === caster.id) ?? [];
  const paid = firstAffordable(castings, creature, caster, step);
  if (isRefusal(paid)) return paid;
  const who = creature.id;
  return {
    charge: paid.charge,
    give: () => play.tell({ kind: 'fatigue-eased', who, by: ease(play, who, paid.spent) }),
  };
}

/** A pearl of power, or spell recall. */
export function regain(play: Play, step: Step<'regain'>): Ending {
  const creature = play.creature(step.who);
  const profile = profileOf(creature);
  const way = play.state.rules === 'standard' ? regainCopy : easeFatigue;
  const regaining =
    refuseUnable(profile) ??
    firstThatCan(profile.build.casters, step.as, step.spell, (caster) => way(play, creature, caster, step));
  if (isRefusal(regaining)) return regaining;
  const empty = refuseCharge(creature, regaining.charge);
  if (empty) return empty;
  spendCharge(play, step.who, regaining.charge);
  regaining.give();
  return 'done';
}

export function useItem(play: Play, { who, item, times = 1 }: Step<'use'>): Ending {
  const creature = play.creature(who);
  const charge = { item: itemOf(creature, item), count: times };
  const empty = refuseCharge(creature, charge);
  if (empty) return empty;
  spendCharge(play, who, charge);
  return 'done';
}
