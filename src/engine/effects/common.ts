import * as v from 'valibot';
import { flag, list, whole, word } from '../schema/fields.ts';
import { predicate } from './predicate.ts';

/** `cast` is the landing. `trigger` is later, at the table's word; `attack` is when the bearer attacks. */
export const TRIGGERS = ['cast', 'trigger', 'attack'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** What a successful save does to an operation. `full` ignores the save, and `only` needs it to succeed. */
export const SAVE_EFFECTS = ['negates', 'half', 'full', 'only'] as const;

const common = {
  if: v.optional(predicate),
  unless: v.optional(predicate),
  on: v.optional(list(word(TRIGGERS), TRIGGERS.length)),
  onSave: v.optional(word(SAVE_EFFECTS)),
  /** It goes to the caster, once the spell has affected a target. */
  caster: flag,
};
export type Common = v.InferOutput<v.StrictObjectSchema<typeof common, undefined>>;

/** The schema of one kind of operation. */
export function operation<const Kind extends string, const Fields extends v.ObjectEntries>(
  kind: Kind,
  fields: Fields,
): v.StrictObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Fields & typeof common, undefined> {
  return v.strictObject({ kind: v.literal(kind), ...fields, ...common });
}

const figure = whole(-1e9, 1e9);

/** The same operation, with a number for one of its formulas. */
export function decided<Fields extends v.ObjectEntries, const Key extends keyof Fields & string>(
  { entries }: v.StrictObjectSchema<Fields, undefined>,
  key: Key,
): v.StrictObjectSchema<Omit<Fields, Key> & Record<Key, typeof figure>, undefined> {
  return v.strictObject({ ...entries, [key]: figure }) as never;
}

export function actsOn({ on }: Common, trigger: Trigger): boolean {
  return on ? on.includes(trigger) : trigger === 'cast';
}

const NONE: readonly never[] = Object.freeze([]);

export function ofKind<Item extends { readonly kind: string }, Kind extends Item['kind']>(
  operations: readonly Item[] | undefined,
  kind: Kind,
): readonly Extract<Item, { kind: Kind }>[] {
  return (operations?.filter((one) => one.kind === kind) ?? NONE) as Extract<Item, { kind: Kind }>[];
}

/** Of several of a kind, the last has the say. */
export function lastOf<Item extends { readonly kind: string }, Kind extends Item['kind']>(
  operations: readonly Item[] | undefined,
  kind: Kind,
): Extract<Item, { kind: Kind }> | undefined {
  return operations?.findLast((one) => one.kind === kind) as Extract<Item, { kind: Kind }> | undefined;
}
