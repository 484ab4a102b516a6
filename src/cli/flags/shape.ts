/** What a schema asks for, in the few forms that flags can take. */
export type Shape =
  | { readonly kind: 'switch' | 'number' | 'text' }
  | { readonly kind: 'word'; readonly words: readonly string[] }
  | { readonly kind: 'list'; readonly item: Shape }
  /** `NAME=VALUE`, for the names of `fields`, or for any name when there is an `other`. */
  | { readonly kind: 'pairs'; readonly fields: readonly Field[]; readonly other?: Shape }
  /** Parts between colons. With several forms, the first field of each tells them apart. */
  | { readonly kind: 'parts'; readonly forms: readonly (readonly Field[])[] };

export interface Field {
  readonly key: string;
  readonly shape: Shape;
  readonly required: boolean;
}

/** The parts of a valibot schema that give its shape. */
interface Described {
  readonly type: string;
  readonly pipe?: readonly Described[];
  readonly wrapped?: Described;
  readonly item?: Described;
  readonly value?: Described;
  readonly entries?: object;
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
  readonly getter?: (input: unknown) => Described;
}

function spellLevelsOf(schema: Described): Shape {
  const { type, wrapped, item, value, getter, literal, entries = {} } = schema;
  const options = (schema.options ?? []) as readonly Described[];
  const words = (type === 'picklist' ? schema : schema.pipe?.find((step) => step.type === 'picklist'))?.options;
  if (wrapped) return spellLevelsOf(wrapped);
  if (words) return { kind: 'word', words: words as readonly string[] };
  if (typeof literal === 'string') return { kind: 'word', words: [literal] };
  if (item) return { kind: 'list', item: spellLevelsOf(item) };
  if (value) return { kind: 'pairs', fields: [], other: spellLevelsOf(value) };
  const chosen = getter?.({});
  if (chosen) return chosen.entries ? { kind: 'parts', forms: [fieldsOf(chosen.entries)] } : spellLevelsOf(chosen);
  if (type === 'variant') return { kind: 'parts', forms: options.map((form) => fieldsOf(form.entries ?? {})) };
  if (type === 'union') return spellLevelsOf(options.find((option) => option.item) ?? options[0] ?? { type: 'string' });
  if (type === 'number') return { kind: 'number' };
  if (type === 'boolean' || literal === true) return { kind: 'switch' };
  if (!schema.entries) return { kind: 'text' };
  const fields = fieldsOf(entries);
  return fields.some(({ required }) => required) ? { kind: 'parts', forms: [fields] } : { kind: 'pairs', fields };
}

export function fieldsOf(entries: object): Field[] {
  return Object.entries(entries).map(([key, schema]: [string, Described]) => ({
    key,
    shape: spellLevelsOf(schema),
    required: schema.type !== 'optional',
  }));
}

/** The fields of an object, or of the objects in a list. */
export function fieldsIn(shape: Shape | undefined): readonly Field[] {
  if (shape?.kind === 'list') return fieldsIn(shape.item);
  if (shape?.kind === 'pairs') return shape.fields;
  return shape?.kind === 'parts' ? (shape.forms[0] ?? []) : [];
}
