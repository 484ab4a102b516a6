import * as v from 'valibot';
import type { Event, Played, Result, Step } from '../engine/index.ts';
import { name, setupFields } from '../engine/index.ts';
import { CampaignError, damaged, newer } from './error.ts';
import { checkSize, isWhole, looksLikeCampaign, parseLine } from './line.ts';

export const FORMAT = 2;

export const entryId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** No schema here is strict: a field that a newer release adds stays in its line, and is passed over. */
const headerSchema = v.object({
  sortilege: v.literal('campaign'),
  format: v.picklist([1, FORMAT]),
  id: entryId,
  name,
  seed: setupFields.seed,
  lang: v.optional(v.string()),
});
export type Header = v.InferOutput<typeof headerSchema>;

const linkSchema = v.object({
  id: entryId,
  /** An entry that has none is off the chain: no step stands on it. */
  parent: v.optional(v.nullable(entryId)),
  format: v.optional(v.number(), 1),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  author: v.optional(name),
  kind: v.string(),
});
/** What every entry has, whatever its kind. */
export type Link = v.InferOutput<typeof linkSchema>;

/** Events are checked as they are folded, and steps and results as they are put in words. */
const steps = v.pipe(
  v.array(
    v.object({
      step: v.unknown(),
      faces: v.optional(v.array(v.tuple([v.string(), v.number()])), []),
      events: v.optional(v.array(v.unknown()), []),
    }),
  ),
  v.nonEmpty(),
);
const bodySchema = v.variant('kind', [
  v.object({ kind: v.picklist(['setup', 'play', 'note']), steps }),
  v.object({ kind: v.picklist(['undo', 'redo']), of: entryId }),
  v.object({ kind: v.literal('rename'), name }),
]);
export type Entry = Link & v.InferOutput<typeof bodySchema>;

/** A step as an entry holds it. What is empty is left out, as are a plain result of `done` and its `changes`. */
export interface StoredStep {
  readonly step: Step;
  readonly result?: Result;
  readonly faces?: Played['faces'];
  readonly events?: readonly Event[];
}

export interface Stamp {
  /** Else a random one. */
  readonly id?: string;
  readonly author?: string;
}

/** What an entry says, apart from its place in the journal. */
export type Content = Stamp & {
  /** The head that its steps were decided at. It is not stored. */
  readonly decidedAt?: string | null;
} & (
    | { kind: 'setup' | 'play' | 'note'; steps: readonly StoredStep[] }
    | { kind: 'undo' | 'redo'; of: string }
    | { kind: 'rename'; name: string }
  );

export const FIRST_FAULT = { abortEarly: true, message: '' };

/** Notes, favourites and the campaign's name are off the chain, and outside the undo history. */
export function isNote({ kind }: { readonly kind: string }): boolean {
  return kind === 'note' || kind === 'rename';
}

/** Unlike `randomUUID`, `getRandomValues` works over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36).padStart(7, '0')).join('');
}

export function storedStep({ step, result: { changes: ___, ...result }, faces, events }: Played): StoredStep {
  const { dice: _, ask: __, ...asked } = step;
  const plain = result.outcome === 'done' && result.checks.length === 0 && Object.keys(result).length === 2;
  return {
    step: asked as Step,
    ...(!plain && { result }),
    ...(faces.length > 0 && { faces }),
    ...(events.length > 0 && { events }),
  };
}

function shaped<Output>(schema: v.GenericSchema<unknown, Output>, record: unknown, number: number): Output {
  const read = v.safeParse(schema, record, FIRST_FAULT);
  if (!read.success) throw damaged(number, 'bad-entry', v.getDotPath(read.issues[0]) ?? undefined);
  return read.output;
}

/** With all its fields in their order, so that it is sealed again into the same line. */
export function readHeader(line: string, number: number): Header {
  if (!looksLikeCampaign(line)) throw new CampaignError({ code: 'not-a-campaign' });
  checkSize('entry', line.length);
  // A later format may seal its lines in another way, so its number is read first.
  const { size: _, sum: __, ...header } = parseLine(line) ?? {};
  if (typeof header.format === 'number' && header.format > FORMAT)
    throw new CampaignError({ code: 'newer-format', format: header.format });
  if (!isWhole(line)) throw damaged(number, 'altered');
  shaped(headerSchema, header, number);
  return header as Header;
}

/** A whole line: its link, and what reads the rest once it is known to count. */
export function readEntry(line: string, number: number): [link: Link, entry: () => Entry] {
  checkSize('entry', line.length);
  const record = parseLine(line);
  if (Number(record?.format) > FORMAT) throw newer(`format-${record?.format}`);
  const link = shaped(linkSchema, record, number);
  const entry = (): Entry => {
    if (!bodySchema.options.some(({ entries }) => v.is(entries.kind, link.kind))) throw newer(link.kind);
    if (link.parent === undefined && !isNote(link)) throw damaged(number, 'bad-entry', 'parent');
    return { ...link, ...shaped(bodySchema, record, number) };
  };
  return [link, entry];
}
