import { profileOf } from '../creature/profile.ts';
import { planItemCast } from '../items/item-attempt.ts';
import { isRefusal, type Refusal } from '../result/refusal.ts';
import type { Distraction } from '../schema/fields.ts';
import type { CastFields } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import type { Creature, State } from '../state/state.ts';
import type { CastPlan } from './attempt.ts';
import { firstThatCan } from './choice.ts';
import { planCastAs } from './class-attempt.ts';
import { refuseComponents, refuseUnable } from './components.ts';
import { distractionsOf } from './concentration.ts';

function refuseRules({ rules }: State, step: CastFields): Refusal | undefined {
  if (rules === 'standard')
    return step.extend || step.pearl !== undefined ? { reason: 'wrong-rules', needs: 'slotless' } : undefined;
  return step.sacrifice !== undefined || step.slotLevel !== undefined
    ? { reason: 'wrong-rules', needs: 'standard' }
    : undefined;
}

/** V7. */
function refuseTake10(
  state: State,
  creature: Creature,
  step: CastFields,
  distractions: readonly Distraction[],
): Refusal | undefined {
  if (state.rules === 'standard' || step.item !== undefined)
    return { reason: 'cannot-take-10', cause: 'no-casting-check' };
  if (step.threatened ?? creature.situation.threatened) return { reason: 'cannot-take-10', cause: 'threatened' };
  return distractions.length > 0 ? { reason: 'cannot-take-10', cause: 'distracted' } : undefined;
}

/** Stage 1 of a casting: what it would be and spend, or the first reason to refuse it. It rolls and changes nothing. */
export function planCast(state: State, creature: Creature, spell: Spell, step: CastFields): CastPlan | Refusal {
  const profile = profileOf(creature);
  const refusal = refuseUnable(profile) ?? refuseRules(state, step);
  if (refusal) return refusal;
  if (creature.pending) return { reason: 'already-casting', spell: creature.pending.casting.spell.id };
  const finish = (attempt: CastPlan | Refusal): CastPlan | Refusal => {
    if (isRefusal(attempt)) return attempt;
    const distractions = distractionsOf(attempt.formed, step.distractions);
    return (
      refuseComponents(profile, attempt.formed.needs, distractions) ??
      (step.take10 ? refuseTake10(state, creature, step, distractions) : undefined) ??
      attempt
    );
  };
  if (step.item !== undefined) return finish(planItemCast(state, creature, profile, spell, step.item, step));
  return firstThatCan(profile.build.casters, step.as, spell.id, (caster) =>
    finish(planCastAs(state, creature, profile, caster, spell, step)),
  );
}
