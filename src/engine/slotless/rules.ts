import { MAX_EFFECTIVE_LEVEL } from '../casting/metamagic.ts';
import type { CastingRules } from '../rule-set.ts';
import { castingCheck } from './casting-check.ts';
import { tire, tiringCastings } from './fatigue.ts';
import { recalls } from './recall.ts';
import { debtAfter } from './sleep-debt.ts';

/** A spell spends nothing, but needs a casting check and tires its caster. */
export const SLOTLESS: CastingRules = {
  usesSlots: false,
  usesPreparation: false,
  usesFatigue: true,
  usesCastingCheck: true,
  usesRecall: true,
  usesRulings: true,
  refuseFields: ({ sacrifice, slotLevel }) =>
    (sacrifice ?? slotLevel) !== undefined ? { reason: 'wrong-rules', needs: 'standard' } : undefined,
  termsOf: ({ state, caster, knowledge, step }) => ({
    level: knowledge.level,
    metamagic: step,
    maxEffectiveLevel: state.rulings.metamagicWithinClassLevel ? caster.maxSpellLevel : MAX_EFFECTIVE_LEVEL,
  }),
  recalls,
  castingCheck,
  tire,
  regainable: tiringCastings,
  sleepDebt: (sleep, casters, { hours, count }) =>
    casters.some(({ rules }) => rules.magic === 'arcane') ? debtAfter(sleep, hours, count) : {},
};
