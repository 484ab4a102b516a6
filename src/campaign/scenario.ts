import * as v from 'valibot';
import type { Language, Played, Random, SpellSource, StepInput } from '../engine/index.ts';
import {
  invalid,
  isRecord,
  list,
  NAME_LANGUAGES,
  type Setup,
  setUpTable,
  setupFields,
  type Table,
  validated,
  within,
} from '../engine/index.ts';
import { type Mismatch, mismatches } from './expectation.ts';

export const MAX_STEPS = 200_000;

const scenarioSchema = v.strictObject({
  $schema: v.optional(v.string()),
  title: v.optional(v.string()),
  ...setupFields,
  steps: v.optional(list(v.unknown(), MAX_STEPS), []),
});

export interface ScenarioStep {
  readonly played: Played;
  /** None when the step's `expect` is met. */
  readonly mismatches: readonly Mismatch[];
}

export interface Scenario {
  readonly title: string | undefined;
  readonly seed: number | undefined;
  readonly table: Table;
  /** The steps that brought in its rules, spells and creatures. */
  readonly setup: readonly Played[];
  /** Each is played as it is asked for, so that a long scenario need not be held whole. */
  readonly steps: Iterable<ScenarioStep>;
}

function playOne(table: Table, input: unknown): ScenarioStep {
  if (!isRecord(input)) throw invalid(input, { kind: 'object' }, []);
  const { expect = {}, ...step } = input;
  if (!isRecord(expect)) throw invalid(expect, { kind: 'object' }, ['expect']);
  const played = table.keep(table.decide(step as StepInput));
  return { played, mismatches: mismatches(expect, played.result) };
}

/** Sets up a parsed scenario. Bad input throws an `InputError`, here or at the step that has it. */
export function openScenario(data: unknown, spells: SpellSource, lang?: Language, roll?: Random): Scenario {
  if (!isRecord(data)) throw invalid(data, { kind: 'object' }, []);
  const { $schema: _, title, steps, ...setup } = validated(scenarioSchema, data);
  const { table, played } = setUpTable(
    { ...setup, roll, lang: setup.lang ?? NAME_LANGUAGES.find((named) => named === lang) } as Setup,
    spells,
  );
  function* playAll(): Generator<ScenarioStep> {
    for (const [index, input] of steps.entries()) yield within(['steps', index], () => playOne(table, input));
  }
  return { title, seed: setup.seed, table, setup: played, steps: playAll() };
}
