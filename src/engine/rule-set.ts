import type { CasterContext } from './casting/context.ts';
import type { MetamagicChoice, SpellLevels } from './casting/metamagic.ts';
import type { PaymentChoice } from './casting/payment-choice.ts';
import type { Nights } from './clock/new-day.ts';
import type { Caster } from './creature/casters.ts';
import type { Knowledge } from './creature/knowledge.ts';
import type { Play } from './play.ts';
import type { Refusal } from './result/refusal.ts';
import type { Cost } from './result/result.ts';
import type { RuleSet } from './schema/rulings.ts';
import type { CastFields, Step } from './schema/steps.ts';
import type { CastingVerdict } from './slotless/casting-check.ts';
import { SLOTLESS } from './slotless/rules.ts';
import type { Spell } from './spell/spell.ts';
import { STANDARD } from './standard/rules.ts';
import type { SlotPayment } from './standard/spending.ts';
import type { Creature, Sleep, State } from './state/state.ts';

/** What a screen may ask of a rule set. */
export interface RuleSetFacts {
  readonly usesSlots: boolean;
  readonly usesPreparation: boolean;
  /** With sleep debt. */
  readonly usesFatigue: boolean;
  /** With longer incantations, taking 10 and plans. */
  readonly usesCastingCheck: boolean;
  /** Spells fade without their book, and a borrowed one refreshes them. */
  readonly usesRecall: boolean;
  readonly usesRulings: boolean;
}

/** A spell that a class knows, and is asked to cast. */
export interface CastRequest {
  readonly state: State;
  readonly creature: Creature;
  readonly caster: Caster;
  readonly spell: Spell;
  readonly knowledge: Knowledge;
  readonly step: CastFields;
}

/** The spell before metamagic is applied, and what pays for it afterwards. */
export interface CastTerms {
  readonly level: number;
  readonly metamagic: MetamagicChoice;
  readonly maxEffectiveLevel: number;
  slotFor?(levels: SpellLevels): SlotPayment | Refusal;
}

/** A past casting that a pearl of power or spell recall can give back. */
export interface Regainable {
  readonly level: number;
  regain(play: Play): Refusal | undefined;
}

/** The stages in which rule sets differ. A rule set leaves out those that it does not have. */
export interface CastingRules extends RuleSetFacts {
  /** The fields of a cast that belong to another rule set. */
  refuseFields(step: CastFields): Refusal | undefined;
  termsOf(request: CastRequest): CastTerms;
  /** What could pay for a spell besides its plain copy or slot, the cheapest first. */
  otherPayments?(creature: Creature, caster: Caster, spell: Spell): Iterable<PaymentChoice>;
  recalls?(play: Play, context: CasterContext): boolean;
  castingCheck?(play: Play, context: CasterContext, take10: boolean): CastingVerdict;
  tire?(play: Play, context: CasterContext): Cost['fatigue'];
  regainable(state: State, creature: Creature, caster: Caster, step: Step<'regain'>): Regainable[] | Refusal;
  sleepDebt?(sleep: Sleep, casters: readonly Caster[], nights: Nights): Partial<Sleep>;
  /** Whether these nights are too poor to renew that class. */
  isUnrested?(caster: Caster, nights: Nights): boolean;
  renew?(play: Play, who: string, caster: Caster, nights: Nights): void;
}

const RULES: Readonly<Record<RuleSet, CastingRules>> = { standard: STANDARD, slotless: SLOTLESS };

/** The only place that asks which rules are in play. */
export function rulesOf({ rules }: Pick<State, 'rules'>): CastingRules {
  return RULES[rules];
}

export const ruleSetOf: (state: Pick<State, 'rules'>) => RuleSetFacts = rulesOf;
