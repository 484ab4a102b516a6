import { firstThatCan } from '../casting/choice.ts';
import { refuseUnable } from '../casting/components.ts';
import { ARCANE_POOL } from '../creature/build.ts';
import { type Caster, hasFeature } from '../creature/casters.ts';
import { knowledgeOf } from '../creature/knowledge.ts';
import { profileOf } from '../creature/profile.ts';
import type { Ending, Play } from '../play.ts';
import { isRefusal, type Refusal } from '../result/refusal.ts';
import type { Step } from '../schema/steps.ts';
import { affinityOf } from '../slotless/affinity.ts';
import { fatigueOf, setFatigue } from '../slotless/fatigue.ts';
import { fillSlots } from '../standard/preparation.ts';
import { type Creature, type SlotUse, slotsOf } from '../state/state.ts';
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

interface Regaining {
  readonly charge: Charge;
  give(): void;
}

function regainCopy(play: Play, creature: Creature, caster: Caster, step: Step<'regain'>): Regaining | Refusal {
  const { uses } = slotsOf(creature, caster.id);
  const spent = uses.filter((use) => use.spentAt !== undefined && use.copy?.spell === step.spell);
  const price = (use: SlotUse): Charge | Refusal => priceOf(creature, caster, use.level, step);
  const use = spent.find((one) => !isRefusal(price(one))) ?? spent[0];
  if (!use) return { reason: 'nothing-to-regain', spell: step.spell };
  const charge = price(use);
  if (isRefusal(charge)) return charge;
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
  const { rulings } = play.state;
  const spell = play.spell(step.spell);
  const knowledge = knowledgeOf(caster, spell);
  if (typeof knowledge === 'string') return { reason: 'not-known', spell: spell.id, cause: knowledge, as: caster.id };
  if (step.item !== undefined && rulings.pearlOfPower !== 'removes-fatigue')
    return { reason: 'wrong-item', item: step.item, cause: 'ruling' };
  const charge = priceOf(creature, caster, knowledge.level, step);
  if (isRefusal(charge)) return charge;
  const fatigue = fatigueOf(creature.fatigue);
  const { factor } = affinityOf(profileOf(creature).build.casters, caster, spell, rulings);
  const by = Math.min(fatigue, (rulings.fatigueByLevel[knowledge.level] ?? 0) * factor);
  if (by === 0) return { reason: 'nothing-to-regain', spell: spell.id };
  return {
    charge,
    give: () => {
      setFatigue(play, creature.id, fatigue - by);
      play.tell({ kind: 'fatigue-eased', who: creature.id, by });
    },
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
