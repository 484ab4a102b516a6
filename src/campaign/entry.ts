import * as v from 'valibot';
import type { Result } from '../rules/result/result.ts';
import { name } from '../rules/schema/fields.ts';
import type { Step } from '../rules/schema/steps.ts';
import type { Event } from '../rules/state/events.ts';
import type { Played } from '../table/play-step.ts';
import { setupFields } from '../table/setup.ts';
import { isRecord } from '../table/validation.ts';
import { CampaignError, damaged } from './error.ts';
import { checkSize, isWhole, parseLine } from './line.ts';

export const FORMAT = 1;

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const sealed = { size: v.optional(v.number()), sum: v.optional(v.string()) };

const headerSchema = v.object({
  sortilege: v.literal('campaign'),
  format: v.literal(FORMAT),
  id,
  name,
  seed: setupFields.seed,
  lang: setupFields.lang,
});
export type Header = v.InferOutput<typeof headerSchema>;

/** A step as an entry holds it. What is empty is left out, as is a plain result of `done`. */
export interface StoredStep {
  readonly step: Step;
  readonly result?: Result;
  readonly faces?: Played['faces'];
  readonly events?: readonly Event[];
}

/** Events are checked as they are folded, and steps and results as they are put in words. */
const steps = v.pipe(
  v.array(
    v.strictObject({
      step: v.unknown(),
      result: v.optional(v.unknown()),
      faces: v.optional(v.array(v.strictTuple([v.string(), v.number()]))),
      events: v.optional(v.array(v.unknown())),
    }),
  ),
  v.nonEmpty(),
);
const linked = { ...sealed, id, parent: v.nullable(id), at: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)) };

const entrySchema = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['play', 'setup']), ...linked, steps }),
  v.strictObject({ kind: v.picklist(['undo', 'redo']), ...linked, of: id }),
  v.strictObject({ kind: v.literal('rename'), ...linked, name }),
]);
export type Entry = v.InferOutput<typeof entrySchema>;

/** What an entry says, apart from its place in the journal. */
export type Content =
  | { kind: 'play' | 'setup'; steps: readonly StoredStep[] }
  | { kind: 'undo' | 'redo'; of: string }
  | { kind: 'rename'; name: string };

export const FIRST_FAULT = { abortEarly: true, message: '' };

/** Unlike `randomUUID`, `getRandomValues` works over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36).padStart(7, '0')).join('');
}

export function storedStep({ step, result, faces, events }: Played): StoredStep {
  const { dice: _, ask: __, ...asked } = step;
  const plain = result.outcome === 'done' && result.checks.length === 0 && Object.keys(result).length === 2;
  return {
    step: asked as Step,
    ...(!plain && { result }),
    ...(faces.length > 0 && { faces }),
    ...(events.length > 0 && { events }),
  };
}

function shaped<Output>(schema: v.GenericSchema<unknown, Output>, line: string, number: number): Output {
  checkSize('entry', line.length);
  if (!isWhole(line)) throw damaged(number, 'altered');
  const read = v.safeParse(schema, parseLine(line), FIRST_FAULT);
  if (!read.success) throw damaged(number, 'bad-entry', v.getDotPath(read.issues[0]) ?? undefined);
  return read.output;
}

export function readHeader(line: string, number: number): Header {
  const start = line.slice(0, 100);
  if (!/"sortilege":\s*"campaign"|^\{"size":\d+,/.test(start)) throw new CampaignError({ code: 'not-a-campaign' });
  checkSize('entry', line.length);
  // A later format may seal its lines in another way, so its number is read first.
  const header = parseLine(line);
  if (isRecord(header) && typeof header.format === 'number' && header.format > FORMAT)
    throw new CampaignError({ code: 'newer-format', format: header.format });
  return shaped(headerSchema, line, number);
}

export function readEntry(line: string, number: number): Entry {
  return shaped(entrySchema, line, number);
}
