import * as v from 'valibot';

/**
 * Ids and operations grow with each release. What a user types must be known here, but what a campaign stores may come
 * from a newer release. So one schema has two readings: as it is written, and `opened`.
 */

const openings = new WeakMap<object, object>();

/** Any id that a table of rules can be asked for. */
export const anyId: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check((id) => /^[\w-]{1,200}$/.test(id) && !(id in Object.prototype)),
);

/** The same schema, which `opened` replaces with `open`. */
export function opensTo<Schema extends object>(schema: Schema, open: v.GenericSchema): Schema {
  openings.set(schema, open);
  return schema;
}

/** The keys under which a schema holds others. */
const INNER = ['wrapped', 'item', 'items', 'key', 'value', 'options'];

function open(schema: Record<string, unknown>): object {
  if (Array.isArray(schema.pipe)) return v.pipe(...(opened(schema.pipe) as [v.GenericSchema]));
  if (schema.kind !== 'schema') return schema;
  const { entries, getter } = schema as Partial<v.LazySchema<v.GenericSchema>> & { entries?: v.ObjectEntries };
  return {
    ...schema,
    ...Object.fromEntries(INNER.filter((key) => key in schema).map((key) => [key, opened(schema[key])])),
    ...(entries && { entries: Object.fromEntries(Object.entries(entries).map(([key, one]) => [key, opened(one)])) }),
    ...(getter && { getter: (input: unknown) => opened(getter(input)) }),
  };
}

/** The schema as it reads what is stored. Its type still lists the known ids only: look them up with care. */
export function opened<Schema>(schema: Schema): Schema {
  if (typeof schema !== 'object' || schema === null) return schema;
  if (!openings.has(schema))
    openings.set(schema, Array.isArray(schema) ? schema.map(opened) : open(schema as Record<string, unknown>));
  return openings.get(schema) as Schema;
}
