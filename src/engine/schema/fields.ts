import * as v from 'valibot';
import { fold } from '../fold.ts';
import {
  BONUS_TYPES,
  CONDITIONS,
  DESCRIPTORS,
  inEveryLanguage,
  type Name,
  SCHOOLS,
  STATISTICS,
} from '../vocabulary.ts';
import { anyId, opened, opensTo } from './open.ts';

/** The kinds of value that steps and creatures are made of. */

const squeeze = (name: string): string => fold(name).replaceAll(' ', '');

/** Finds a word of a closed list, whatever its case, accents and hyphens. */
export function wordFinder<Word extends string>(words: readonly Word[]): (name: string) => Word | undefined {
  const exact = new Set<string>(words);
  let squeezed: Map<string, Word> | undefined;
  return (name) => {
    if (exact.has(name)) return name as Word;
    squeezed ??= new Map(words.map((known) => [squeeze(known), known]));
    return squeezed.get(squeeze(name));
  };
}

const GROWING: readonly unknown[] = [BONUS_TYPES, CONDITIONS, DESCRIPTORS, STATISTICS];

/** If its list `grows` from one release to the next, a campaign may store any id in its place. */
export function word<const Word extends string>(
  words: readonly Word[],
  grows = GROWING.includes(words),
): v.GenericSchema<Word> {
  const find = wordFinder(words);
  const schema = v.pipe(
    v.string(),
    v.transform((name) => find(name) ?? name),
    v.picklist(words),
  );
  return (grows ? opensTo(schema, anyId) : schema) as v.GenericSchema as v.GenericSchema<Word>;
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function amount(max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(0), v.maxValue(max));
}

export function list<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  most = 200,
): v.GenericSchema<readonly Input[], readonly Output[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** One of two forms. A union would blame the whole value; choosing first blames the faulty field. */
export function either<In1, Out1, In2, Out2>(
  isFirst: (input: unknown) => boolean,
  first: v.GenericSchema<In1, Out1>,
  second: v.GenericSchema<In2, Out2>,
): v.GenericSchema<In1 | In2, Out1 | Out2> {
  const both = v.union([first, second]);
  return v.lazy((input) => (input === undefined ? both : isFirst(input) ? first : second)) as v.GenericSchema<
    In1 | In2,
    Out1 | Out2
  >;
}

/** A value that may be written as a bare name, which stands for `{ [key]: name }`. */
export function orName<Input, Output>(
  key: keyof Output & string,
  object: v.GenericSchema<Input, Output>,
): v.GenericSchema<string | Input, Output> {
  const bare = v.pipe(
    name,
    v.transform((text) => ({ [key]: text }) as Output),
  );
  return either((input) => typeof input === 'string', bare, object);
}

const ofAnyKind = v.looseObject({ kind: anyId });

type Kinded = v.StrictObjectSchema<{ kind: v.GenericSchema<string> } & v.ObjectEntries, undefined>;

/** Objects told apart by their `kind`, which is read like any other word. If the list `grows`, a stored one of another kind is kept whole. */
export function byKind<const Forms extends readonly Kinded[]>(
  forms: Forms,
  grows = false,
): v.GenericSchema<v.InferInput<Forms[number]>, v.InferOutput<Forms[number]>> {
  const variant = v.variant('kind', forms as readonly Kinded[]);
  const find = wordFinder(
    forms.flatMap(
      ({ entries: { kind } }) => ('options' in kind ? kind.options : 'literal' in kind && kind.literal) as string[],
    ),
  );
  const schema = v.lazy((input) => {
    const typed = (input as { kind?: unknown } | undefined)?.kind;
    const kind = typeof typed === 'string' ? find(typed) : undefined;
    if (kind === undefined || kind === typed) return variant;
    return v.pipe(
      v.unknown(),
      v.transform(() => ({ ...(input as object), kind })),
      variant,
    );
  }) as v.GenericSchema as v.GenericSchema<v.InferInput<Forms[number]>, v.InferOutput<Forms[number]>>;
  const stored = v.lazy((input) => (v.is(ofAnyKind, input) && !find(input.kind) ? ofAnyKind : opened(variant)));
  return grows ? opensTo(schema, stored) : schema;
}

export const name: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.maxLength(200),
  v.normalize('NFC'),
);
/** A few words, in one language or in each. */
export const words: v.GenericSchema<string | Name, Name> = either(
  (input) => typeof input === 'string',
  v.pipe(name, v.transform(inEveryLanguage)),
  v.strictObject({ en: name, fr: name }),
);
/** What a schema reads. The state is immutable. */
export type Read<Schema extends v.GenericSchema> = Readonly<v.InferOutput<Schema>>;

/** Far enough from the largest safe integer that any clock can be added. */
export const MOST = 1e15;
export const count = whole(0, MOST);
export const number: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(-MOST), v.maxValue(MOST));
export const figure = v.optional(number);
/** On a table's clock, in rounds. */
export const moment = v.custom<number>((at) => typeof at === 'number' && Math.abs(at) <= Number.MAX_SAFE_INTEGER);
export const text: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(1000));
export const label = v.optional(text);
export const flag = v.optional(v.boolean());
export const modifier = whole(-1000, 1000);
export const spellLevel = whole(0, 9);
export const casterLevel = whole(1, 100);
export const bonusType = word(BONUS_TYPES);
export const school = word(SCHOOLS);
export const descriptor = word(DESCRIPTORS);

/** `when` is its condition, in the user's words; such a bonus stays out of the plain total. */
export const bonusFields = {
  to: word(STATISTICS),
  type: v.optional(bonusType),
  value: modifier,
  when: v.optional(name),
};

const damage = whole(0, 100_000);
const dc = whole(0, 1000);

export const STANDING_DISTRACTIONS = [
  'defensive',
  'entangled',
  'vigorous-motion',
  'violent-motion',
  'extremely-violent-motion',
  'rain',
  'hail',
] as const;

export const distraction = byKind([
  v.strictObject({ kind: v.picklist(STANDING_DISTRACTIONS) }),
  v.strictObject({ kind: v.literal('injury'), damage }),
  v.strictObject({ kind: v.literal('continuous-damage'), damage, lastTick: flag }),
  v.strictObject({ kind: v.picklist(['spell', 'other']), dc }),
  v.strictObject({ kind: v.picklist(['grappled', 'pinned']), cmb: modifier }),
]);
export type Distraction = v.InferOutput<typeof distraction>;

export const COMPONENTS_AT_HAND = ['material', 'focus', 'divine-focus', 'bonded-object'] as const;
export const missing = list(word(COMPONENTS_AT_HAND));

/** What the caster decides for a metamagic feat. */
export const metamagicChoices = {
  /** Elemental Spell's. With `split`, it or Benthic Spell changes only half of the damage. */
  energy: v.optional(word(['acid', 'cold', 'electricity', 'fire'])),
  split: flag,
  /** Cherry Blossom Spell damages the three mental scores, and not the physical ones. */
  mental: flag,
};
