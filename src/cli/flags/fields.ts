/** What a schema asks for, in the few forms that flags can take. */
export type ValueType =
  | { readonly kind: 'switch' | 'number' | 'text' }
  | { readonly kind: 'word'; readonly words: readonly string[] }
  | { readonly kind: 'list'; readonly item: ValueType }
  /** `NAME=VALUE`, for the names of `fields`, or for any name when there is an `other`. */
  | { readonly kind: 'pairs'; readonly fields: readonly Field[]; readonly other?: ValueType }
  /** Parts between colons. With several forms, the first field of each tells them apart. */
  | { readonly kind: 'parts'; readonly forms: readonly (readonly Field[])[] };

export interface Field {
  readonly key: string;
  readonly type: ValueType;
  readonly required: boolean;
}

/** The parts of a valibot schema that say what it asks for. */
interface Schema {
  readonly type: string;
  readonly pipe?: readonly Schema[];
  readonly wrapped?: Schema;
  readonly item?: Schema;
  readonly value?: Schema;
  readonly entries?: object;
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
  readonly getter?: (input: unknown) => Schema;
}

function valueTypeOf(schema: Schema): ValueType {
  const { type, wrapped, item, value, getter, literal, entries = {} } = schema;
  const options = (schema.options ?? []) as readonly Schema[];
  const words = (type === 'picklist' ? schema : schema.pipe?.find((step) => step.type === 'picklist'))?.options;
  if (wrapped) return valueTypeOf(wrapped);
  if (words) return { kind: 'word', words: words as readonly string[] };
  if (typeof literal === 'string') return { kind: 'word', words: [literal] };
  if (item) return { kind: 'list', item: valueTypeOf(item) };
  if (value) return { kind: 'pairs', fields: [], other: valueTypeOf(value) };
  const chosen = getter?.({});
  if (chosen) return chosen.entries ? { kind: 'parts', forms: [fieldsOf(chosen.entries)] } : valueTypeOf(chosen);
  if (type === 'variant') return { kind: 'parts', forms: options.map((form) => fieldsOf(form.entries ?? {})) };
  if (type === 'union') return valueTypeOf(options.find((option) => option.item) ?? options[0] ?? { type: 'string' });
  if (type === 'number') return { kind: 'number' };
  if (type === 'boolean' || literal === true) return { kind: 'switch' };
  if (!schema.entries) return { kind: 'text' };
  const fields = fieldsOf(entries);
  return fields.some(({ required }) => required) ? { kind: 'parts', forms: [fields] } : { kind: 'pairs', fields };
}

export function fieldsOf(entries: object): Field[] {
  return Object.entries(entries).map(([key, schema]: [string, Schema]) => ({
    key,
    type: valueTypeOf(schema),
    required: schema.type !== 'optional',
  }));
}

/** The fields of an object, or of the objects in a list. */
export function fieldsIn(type: ValueType | undefined): readonly Field[] {
  if (type?.kind === 'list') return fieldsIn(type.item);
  if (type?.kind === 'pairs') return type.fields;
  return type?.kind === 'parts' ? (type.forms[0] ?? []) : [];
}
