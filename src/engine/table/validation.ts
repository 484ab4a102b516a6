import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { fold } from '../fold.ts';
import { InputError } from './input-error.ts';
import type { Expected, Path, Problem, UnknownThing } from './problem.ts';

const LONGEST_QUOTE = 80;
const FIRST_FAULT = { abortEarly: true, message: '' };

/** A user's value, short enough for a message. Lists and objects are not walked: they may be huge. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  const text = String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function nearestWords(name: string, words: Iterable<string>): string[] {
  const typed = fold(quote(name));
  return [...words]
    .map((word) => ({
      word,
      apart: typed.length > 2 && ` ${fold(word)}`.includes(` ${typed}`) ? 1 : distance(typed, fold(word)),
    }))
    .filter(({ apart }) => apart <= Math.max(typed.length > 3 ? 2 : 1, typed.length / 3))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, 3)
    .map(({ word }) => word);
}

export function unknown(what: UnknownThing, name: string, known: Iterable<string>, path: Path): InputError {
  return new InputError({ code: 'unknown', what, name: quote(name), nearest: nearestWords(name, known) }, path);
}

export function invalid(value: unknown, expected: Expected, path: Path): InputError {
  // Without its quotes, "3" would look like the number that was wanted.
  const isTextForFigure =
    typeof value === 'string' && (expected.kind === 'number' || expected.kind === 'true-or-false');
  return new InputError(
    { code: 'invalid', value: isTextForFigure ? `"${quote(value)}"` : quote(value), expected },
    path,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const SIMPLE: Readonly<Record<string, Expected>> = {
  string: { kind: 'text' },
  number: { kind: 'number' },
  integer: { kind: 'whole-number' },
  boolean: { kind: 'true-or-false' },
  array: { kind: 'list' },
  strict_object: { kind: 'object' },
  record: { kind: 'object' },
  non_empty: { kind: 'not-empty' },
};
const BOUNDS = { min_value: 'at-least', max_value: 'at-most', length: 'length', max_length: 'length-at-most' } as const;

function expectedBy(issue: v.GenericIssue): Expected {
  if (issue.type in BOUNDS)
    return { kind: BOUNDS[issue.type as keyof typeof BOUNDS], bound: Number(issue.requirement) };
  if (issue.type === 'variant' && issue.expected === 'Object') return { kind: 'object' };
  if (issue.type !== 'picklist' && issue.type !== 'variant') return SIMPLE[issue.type] ?? { kind: 'other-form' };
  const words = [...(issue.expected ?? '').matchAll(/"([^"]+)"/g)].map(([, word]) => word ?? '');
  return { kind: 'one-of', words, nearest: typeof issue.input === 'string' ? nearestWords(issue.input, words) : [] };
}

/** The parts of a schema that lead to its fields. */
interface Described {
  readonly entries?: Readonly<Record<string, Described>>;
  readonly wrapped?: Described;
  readonly item?: Described;
  readonly options?: readonly (Described | string)[];
  readonly getter?: (input: unknown) => Described;
}

/** The fields that the object at `path` could have had. */
function fieldsAt(schema: Described, path: Path): string[] {
  const [key, ...rest] = path;
  const inner = schema.wrapped ?? schema.getter?.({});
  if (inner) return fieldsAt(inner, path);
  if (schema.options)
    return schema.options.flatMap((option) => (typeof option === 'string' ? [] : fieldsAt(option, path)));
  if (key === undefined) return Object.keys(schema.entries ?? {});
  const next = schema.item ?? schema.entries?.[key];
  return next ? fieldsAt(next, rest) : [];
}

function faultOf(schema: v.GenericSchema, issue: v.GenericIssue, under: Path): InputError {
  const inner = (issue.path ?? []).map(({ key }) => key as string | number);
  const last = issue.path?.at(-1);
  const absent =
    last?.origin === 'key' ? issue.type === 'strict_object' : issue.type === 'variant' && issue.input === undefined;
  if (!last || !absent) return invalid(issue.input, expectedBy(issue), [...under, ...inner]);
  const field = String(last.key);
  const parent = inner.slice(0, -1);
  const fields = new Set(fieldsAt(schema as Described, parent));
  // A misspelt field is the cause of the missing one.
  const stray = issue.expected === 'never' ? field : Object.keys(last.input as object).find((key) => !fields.has(key));
  if (stray !== undefined) return unknown('field', stray, fields, [...under, ...parent]);
  const problem: Problem = { code: 'missing-field', field };
  return new InputError(problem, [...under, ...parent]);
}

/** The value as the schema reads it, or its first fault, under `key` if one is given. */
export function validated<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, key?: string): Output {
  const parsed = v.safeParse(schema, value, FIRST_FAULT);
  if (parsed.success) return parsed.output;
  throw faultOf(schema, parsed.issues[0], key === undefined ? [] : [key]);
}
