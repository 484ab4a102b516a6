/** `sortilege/core`: the engine and its words, with no catalogue. */
import type { SpellSource } from './rules/spell/source.ts';
import { spellSource } from './table/own-source.ts';
import type { Setup } from './table/setup.ts';
import { setUpTable, type Table } from './table/table.ts';

export { type Change, commit, play, playAll, redo, rename, undo } from './campaign/changes.ts';
export { type CampaignOptions, createCampaign } from './campaign/create.ts';
export { describeDeed, type PastStep, type StepText, stepsOf } from './campaign/describe.ts';
export { CampaignError } from './campaign/error.ts';
export type { Deed, Journal } from './campaign/journal.ts';
export { loadCampaign, type Salvage, salvageCampaign } from './campaign/load.ts';
export { openScenario, type Scenario } from './campaign/scenario.ts';
export { approximate, type Fraction } from './dice/fraction.ts';
export type * from './odds/balance/result.ts';
export { choicesOf } from './odds/choices.ts';
export type {
  AmountOdds,
  Chances,
  Choice,
  ChoiceOdds,
  Choices,
  DispelOdds,
  Odds,
  Plan,
  Progress,
  Stage,
  TargetOdds,
} from './odds/result.ts';
export { SequenceOdds } from './odds/sequence.ts';
export { type Manner, spellChances } from './odds/spell-list.ts';
export type { Refusal } from './rules/result/refusal.ts';
export type { CheckResult, Outcome, Result, SpellFigures } from './rules/result/result.ts';
export type { Status } from './rules/result/status.ts';
export type { Term } from './rules/result/terms.ts';
export type { RuleSet, Rulings } from './rules/schema/rulings.ts';
export type { SheetInput } from './rules/schema/sheet.ts';
export type { FieldsOf, Step, StepInput, StepKind } from './rules/schema/steps.ts';
export type { SpellSource } from './rules/spell/source.ts';
export type { Spell } from './rules/spell/spell.ts';
export type { State } from './rules/state/state.ts';
export type { Language } from './rules/vocabulary.ts';
export { InputError } from './table/input-error.ts';
export { spellSource } from './table/own-source.ts';
export type { Played, ResultOf } from './table/play-step.ts';
export { type BalanceOptions, type BalanceQuestion, balance } from './table/read-balance.ts';
export type { Setup } from './table/setup.ts';
export { Table } from './table/table.ts';
export { type BalanceText, balanceText } from './text/balance/index.ts';
export type { Fault } from './text/campaign/fault.ts';
export { faultText } from './text/campaign/index.ts';
export { createWording, type Wording } from './text/index.ts';
export { pathText, problemText } from './text/problems.ts';

/** A table that knows only the setup's own spells, and those of `spells` if given. */
export function createTable(setup: Setup, spells: SpellSource = spellSource([])): Table {
  return setUpTable(setup, spells).table;
}
