import * as v from 'valibot';
import { list } from '../../../rules/schema/fields.ts';
import { ownSpell } from '../../../rules/schema/own-spell.ts';
import { preparedSpell, sheet } from '../../../rules/schema/sheet.ts';
import { STEP_FIELDS } from '../../../rules/schema/steps.ts';
import { isRecord, validated } from '../../../table/validation.ts';

/** A character on its way to another device: JSON in a file, or the same JSON deflated in a link. */

export const PARCEL_FORMAT = 'sortilege-character';
export const PARCEL_MEGABYTES = 1;
const MOST_BYTES = PARCEL_MEGABYTES * 2 ** 20;
const VERSION = 1;

const schema = v.object({
  creature: sheet,
  spells: v.optional(list(ownSpell, 1000), []),
  notes: v.optional(list(v.strictObject(STEP_FIELDS.note), 4000), []),
  /** By class, the list that its next preparation offers again. */
  yesterday: v.optional(v.record(v.string(), list(preparedSpell)), {}),
  /** Spent slots, charges, fatigue and the like. The steps that restore them check their values. */
  standing: v.optional(v.record(v.string(), v.union([v.number(), v.boolean(), v.string(), list(v.string())])), {}),
});
export type Parcel = v.InferOutput<typeof schema>;

export class ParcelError extends Error {
  readonly fault: 'damaged' | 'newer' | 'too-large';

  constructor(fault: ParcelError['fault']) {
    super(fault);
    this.fault = fault;
  }
}

function refuseLarge(bytes: number): void {
  if (bytes > MOST_BYTES) throw new ParcelError('too-large');
}

export function writeParcel(parcel: Parcel): string {
  const text = JSON.stringify({ format: PARCEL_FORMAT, version: VERSION, ...parcel });
  refuseLarge(new Blob([text]).size);
  return text;
}

/** Throws a `ParcelError`, or an `InputError` for a field that is wrong. */
export function readParcel(text: string): Parcel {
  refuseLarge(text.length);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new ParcelError('damaged');
  }
  if (!isRecord(data) || data.format !== PARCEL_FORMAT) throw new ParcelError('damaged');
  if (data.version !== VERSION) throw new ParcelError(Number(data.version) > VERSION ? 'newer' : 'damaged');
  return validated(schema, data);
}

/** For a link: deflated, in base64url. */
export async function squeeze(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** It stops as soon as the limit is passed. A link that was cut short fails its checksum. */
export async function unsqueeze(data: string): Promise<string> {
  refuseLarge(data.length / 2);
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      refuseLarge(size);
      controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(counter);
    return await new Response(stream).text();
  } catch {
    refuseLarge(size);
    throw new ParcelError('damaged');
  }
}
