import type * as v from 'valibot';
import { fold } from '../fold.ts';
import { wordFinder } from '../schema/fields.ts';
import { common, STEP_FIELDS, type Step, type StepKind } from '../schema/steps.ts';
import { creatureOf, findCreature } from '../state/state.ts';
import { DAY, MAX_ROUNDS, roundsOf, type Span } from '../time.ts';

import { excessOf } from '../upkeep/corrections.ts';
import { spellFrom } from '../upkeep/own-spells.ts';
import { InputError, within } from './input-error.ts';
import type { Context } from './names.ts';
import type { Path } from './problem.ts';
import { RESOLVERS, type UnresolvedStep } from './resolve-step.ts';
import { invalid, isRecord, quote, unknown, validated } from './validation.ts';

interface Field {
  readonly key: string;
  readonly path: Path;
  readonly schema: v.GenericSchema;
  readonly resolve: (typeof RESOLVERS)[string] | undefined;
}

interface Form {
  readonly fields: ReadonlyMap<string, Field>;
  readonly required: readonly string[];
  /** Its `who` is one creature, not a list. */
  readonly personal: boolean;
}

const KINDS = Object.keys(STEP_FIELDS) as StepKind[];
const findKind = wordFinder(KINDS);
const forms = new Map<StepKind, Form>();

function formOf(kind: StepKind): Form {
  let form = forms.get(kind);
  if (!form) {
    const entries = Object.entries<v.GenericSchema>({ ...STEP_FIELDS[kind], ...common });
    const required = entries.flatMap(([key, schema]) => (schema.type === 'optional' ? [] : [key]));
    const fields = new Map(
      entries.map(([key, schema]) => [key, { key, path: [key], schema, resolve: RESOLVERS[key] }]),
    );
    form = { fields, required, personal: required.includes('who') };
    forms.set(kind, form);
  }
  return form;
}

function checkSpan(span: Span): void {
  const rounds = roundsOf(span);
  if (rounds > MAX_ROUNDS) throw new InputError({ code: 'too-long', years: MAX_ROUNDS / DAY / 365 }, []);
  if (!Number.isInteger(rounds)) throw new InputError({ code: 'not-whole-rounds', rounds }, []);
}

function needsOneOf(step: object, fields: readonly string[]): void {
  if (!fields.some((field) => field in step)) throw new InputError({ code: 'missing-one-of', fields }, []);
}

/** A record's schema drops a key such as `constructor`, and keeps one of two that differ only in case. */
function checkNoneDropped(key: string, given: object, kept: object): void {
  const ids = Object.keys(given);
  if (ids.length === Object.keys(kept).length) return;
  const id = ids.find((one) => !Object.hasOwn(kept, one)) ?? '';
  throw new InputError({ code: 'unused-die', id: quote(id) }, [key]);
}

/** What no single field can show. */
function checkWhole(context: Context, step: Step): void {
  switch (step.do) {
    case 'wait':
      needsOneOf(step, ['rounds', 'minutes', 'hours', 'days']);
      checkSpan(step);
      break;
    case 'rest':
      checkSpan(step);
      for (const [index, { from, hours }] of (step.watches ?? []).entries()) {
        within(['watches', index], () => [from, hours].forEach((part) => void checkSpan({ hours: part })));
        if (roundsOf({ hours: from + hours }) > roundsOf(step))
          throw new InputError({ code: 'watch-outside-night' }, ['watches', index]);
      }
      break;
    case 'correct': {
      const excess = excessOf(creatureOf(context.state, step.who), step);
      if (excess) throw invalid(excess.value, { kind: 'at-most', bound: excess.most }, excess.path);
      break;
    }
    case 'define': {
      const { id, name } = spellFrom(step.definition);
      if (id === '') throw invalid(name.en, { kind: 'not-empty' }, ['definition', 'name']);
      const taken = [id, name.en, name.fr ?? id].find((word) => context.spells.find(word).kind !== 'unknown');
      if (taken !== undefined) throw new InputError({ code: 'spell-exists', name: taken }, ['definition', 'name']);
      break;
    }
    case 'odds':
    case 'plan': {
      const { do: _, ...of } = within(['of'], () => readFields(context, 'cast', step.of)) as Step<'cast'>;
      step.of = of;
      break;
    }
  }
}

/** The usual `who` and `spell` are known names, which need no other check. */
function known({ state, spells, lang }: Context, form: Form, key: string, value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (key === 'who') return form.personal && findCreature(state, value) ? value : undefined;
  const match = key === 'spell' && state.spells.length === 0 ? spells.find(value, lang) : undefined;
  return match?.kind === 'found' ? match.spell.id : undefined;
}

/** Checks only the fields that are there, since a cast has thirty and usually gives two. */
export function readFields(context: Context, kind: StepKind, input: unknown): Step {
  if (!isRecord(input)) throw invalid(input, { kind: 'object' }, []);
  const form = formOf(kind);
  const draft: UnresolvedStep = { do: kind };
  let unresolved: Field[] | undefined;
  for (const key in input) {
    const value = input[key];
    if (key === 'do' || value === undefined) continue;
    const field = form.fields.get(key);
    if (!field) throw unknown('field', key, form.fields.keys(), []);
    const id = known(context, form, key, value);
    draft[key] = id ?? validated(field.schema, value, key);
    if (key === 'dice' || key === 'modifiers') checkNoneDropped(key, value as object, draft[key] as object);
    if (id !== undefined || !field.resolve) continue;
    unresolved ??= [];
    if (key === 'who' || key === 'spell') unresolved.unshift(field);
    else unresolved.push(field);
  }
  for (const field of form.required)
    if (draft[field] === undefined) throw new InputError({ code: 'missing-field', field }, []);
  for (const { key, path, resolve } of unresolved ?? [])
    draft[key] = resolve?.(context, draft[key] as never, draft, path);
  const step = draft as Step;
  checkWhole(context, step);
  return step;
}

/** Validates a step once, at the edge, and turns its names into ids. It throws an `InputError`. */
export function readStep(context: Context, input: unknown): Step {
  if (!isRecord(input)) throw invalid(input, { kind: 'object' }, []);
  if (input.do === undefined) {
    const misspelt = Object.keys(input).find((key) => fold(key) === 'do');
    throw misspelt
      ? unknown('field', misspelt, ['do'], [])
      : new InputError({ code: 'missing-field', field: 'do' }, []);
  }
  if (typeof input.do !== 'string') throw invalid(input.do, { kind: 'text' }, ['do']);
  const kind = findKind(input.do);
  if (!kind) throw unknown('step', input.do, KINDS, ['do']);
  return readFields(context, kind, input);
}
