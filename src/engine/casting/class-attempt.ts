import { casterLevelTerms } from '../creature/caster-level.ts';
import { type Caster, hasFeature, lowestCasterLevel } from '../creature/casters.ts';
import { knowledgeOf } from '../creature/knowledge.ts';
import type { Profile } from '../creature/profile.ts';
import { aidsOf } from '../items/aids.ts';
import { BONDED_OBJECT } from '../items/uses.ts';
import { isRefusal, type Refusal } from '../result/refusal.ts';
import { total } from '../result/terms.ts';
import type { CastFields } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import { levelIn } from '../standard/preparation.ts';
import { copyFor, type SlotPayment, slotPayment } from '../standard/spending.ts';
import { type Creature, type State, slotsOf } from '../state/state.ts';
import { MAX_ROUNDS } from '../time.ts';
import type { CastPlan } from './attempt.ts';
import { formCasting } from './forming.ts';
import { isQuickened, MAX_EFFECTIVE_LEVEL, refuseLevels, type SpellLevels, spellLevelsOf } from './metamagic.ts';

/** S2, V13. */
function refuseBondedObject(creature: Creature, caster: Caster, spell: Spell, shape: SpellLevels): Refusal | undefined {
  const [feat] = shape.metamagic;
  if (!caster.entry.bondedObject) return { reason: 'no-feature', feature: 'bonded-object' };
  if (feat !== undefined) return { reason: 'metamagic-not-allowed', feat, cause: 'bonded-object' };
  if (caster.opposed.includes(spell.school)) return { reason: 'opposed-school' };
  if (creature.usedToday[BONDED_OBJECT]) return { reason: 'already-used', what: 'bonded-object' };
  if (!creature.situation.missing.includes(BONDED_OBJECT)) return undefined;
  return { reason: 'missing-component', component: BONDED_OBJECT, cause: 'not-at-hand' };
}

/** S8. */
function refuseCasterLevel(
  profile: Profile,
  caster: Caster,
  spell: Spell,
  level: number,
  asked: number,
): Refusal | undefined {
  const most = total(casterLevelTerms(profile, caster, spell));
  const least = Math.min(most, lowestCasterLevel(caster.rules, level));
  return asked < least || asked > most ? { reason: 'caster-level-out-of-range', least, most } : undefined;
}

/** Stage 1 for one class, up to the components. */
export function planCastAs(
  state: State,
  creature: Creature,
  profile: Profile,
  caster: Caster,
  spell: Spell,
  step: CastFields,
): CastPlan | Refusal {
  const knowledge = knowledgeOf(caster, spell);
  if (typeof knowledge === 'string') return { reason: 'not-known', spell: spell.id, cause: knowledge, as: caster.id };
  const standard = state.rules === 'standard';
  const uses = standard ? slotsOf(creature, caster.id).uses : undefined;
  const prepared = uses && copyFor(uses, step);
  const copy = prepared?.copy;
  const inSlot =
    prepared || step.sacrifice ? levelIn(caster, spell, knowledge, prepared?.pool === 'special') : undefined;
  const level = typeof inSlot === 'number' ? inSlot : (copy?.level ?? knowledge.level);
  const own = spellLevelsOf(profile, spell, level, copy?.metamagic ? copy : step);
  const most = !standard && state.rulings.metamagicWithinClassLevel ? caster.maxSpellLevel : MAX_EFFECTIVE_LEVEL;
  const unfit = refuseLevels(profile, caster, spell, level, own, most);
  if (unfit) return unfit;

  const aids = aidsOf(state, creature, caster, spell, own, step);
  if (isRefusal(aids)) return aids;
  const { shape, charges } = aids;
  if (step.extend && isQuickened(shape.metamagic)) return { reason: 'cannot-extend', cause: 'quickened' };
  if (step.spellCombat !== undefined && !hasFeature(caster, 'spell-combat'))
    return { reason: 'no-feature', feature: 'spell-combat' };

  let slot: SlotPayment | undefined;
  if (step.bondedObject) {
    const refusal = refuseBondedObject(creature, caster, spell, shape);
    if (refusal) return refusal;
  } else if (uses) {
    const payment = slotPayment(caster, uses, spell, knowledge, own, prepared, step);
    if (isRefusal(payment)) return payment;
    slot = payment;
  }
  const outOfRange =
    step.casterLevel !== undefined && refuseCasterLevel(profile, caster, spell, shape.level, step.casterLevel);
  if (outOfRange) return outOfRange;

  const formed = formCasting(state, profile, caster, spell, shape, slot?.spontaneous ?? false, step);
  if (formed.casting.spell.castingRounds > MAX_ROUNDS) return { reason: 'cannot-extend', cause: 'too-long' };
  return { formed, caster, slot, bondedObject: step.bondedObject === true, charges, activation: undefined };
}
