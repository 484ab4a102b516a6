/** Turns what was typed into the value that a schema expects. What does not fit is left for the engine to refuse. */
import { catalogue } from '../../catalogue/index.ts';
import { quote, wordFinder } from '../../engine/index.ts';
import { CliError, type Session } from '../session.ts';
import type { Field, ValueType } from './fields.ts';
import { meantWord } from './words.ts';

type Pairs = Extract<ValueType, { kind: 'pairs' }>;

const NUMBER = /^[-+−]?\d+(\.\d+|,\d\d?)?$/;
const SWITCHES = new Map([
  ...['true', 'yes', 'on', 'oui'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', 'non'].map((word) => [word, false] as const),
]);
const COPIES = /(?::x|\*)(\d\d?)$/;
const TEXT: ValueType = { kind: 'text' };

const isInline = (typed: string): boolean => /^\s*[[{]/.test(typed);

async function inline(session: Session, typed: string): Promise<unknown> {
  return (await import('../input/yaml.ts')).parseYaml(typed, session.text);
}

function fieldNamed(fields: readonly Field[], name: string): Field | undefined {
  const key = wordFinder(fields.map((field) => field.key))(name);
  return fields.find((field) => field.key === key);
}

/** Splits on commas, except the one in "Invisibility, Greater". */
function itemsOf(typed: string): string[] {
  const items: string[] = [];
  for (const piece of typed.split(',').map((item) => item.trim())) {
    const joined = `${items.at(-1)}, ${piece}`;
    const isOneSpell = items.length > 0 && catalogue.find(joined.split(/[:*]/)[0] ?? '').kind !== 'unknown';
    if (isOneSpell && !/[:*]/.test(items.at(-1) ?? '')) items[items.length - 1] = joined;
    else if (piece) items.push(piece);
  }
  return items;
}

async function listOf(session: Session, item: ValueType, given: readonly string[]): Promise<unknown[]> {
  const values: unknown[] = [];
  for (const typed of given.flatMap((text) => (isInline(text) ? text : itemsOf(text)))) {
    const value = await readValue(session, item, [typed.replace(COPIES, '')]);
    values.push(...Array.from({ length: Number(COPIES.exec(typed)?.[1] ?? 1) }, () => value).flat());
  }
  return values;
}

/** `save=3,15,casting=12`: a value with no name goes with the one before it. */
async function pairsOf(session: Session, { fields, other = TEXT }: Pairs, given: readonly string[]): Promise<object> {
  const typed = new Map<string, string[]>();
  const entries: [string, unknown][] = [];
  for (const text of given) {
    // `--ac 15` is the total.
    let key = fieldNamed(fields, 'total')?.key;
    if (isInline(text)) entries.push(...Object.entries((await inline(session, text)) as object));
    for (const piece of isInline(text) ? [] : text.split(',')) {
      const [, name, value = piece] = /^\s*([^=:]+?)\s*[=:](.*)$/s.exec(piece) ?? [];
      key =
        name === undefined
          ? key
          : ((await meantWord(
              fields.map((field) => field.key),
              name,
            )) ?? name);
      if (key === undefined) throw new CliError(session.text.usage.notPair(quote(piece)));
      typed.set(key, [...(typed.get(key) ?? []), value]);
    }
  }
  for (const [key, values] of typed) {
    const type = fieldNamed(fields, key)?.type ?? other;
    entries.push([key, await readValue(session, type, type.kind === 'list' ? values : [values.join(',')])]);
  }
  return Object.fromEntries(entries);
}

async function accepts({ key, type }: Field, part: string): Promise<boolean> {
  const one = type.kind === 'list' ? type.item : type;
  if (one.kind === 'word') return (await meantWord(one.words, part)) !== undefined;
  if (one.kind === 'switch') return wordFinder([key])(part) !== undefined;
  return one.kind !== 'number' || NUMBER.test(part);
}

/** The field that a part with no name stands for, if there is no doubt. */
async function placeOf(open: readonly Field[], part: string, isFirst: boolean): Promise<Field | undefined> {
  const fitting: Field[] = [];
  for (const field of open) {
    if (field.required && (isFirst || (await accepts(field, part)))) return field;
    if (await accepts(field, part)) fitting.push(field);
  }
  const kindOf = ({ type }: Field): string => (type.kind === 'list' ? type.item : type).kind;
  const numbers = fitting.filter((field) => kindOf(field) === 'number');
  if (numbers.length > 0) return numbers.length === 1 ? numbers[0] : undefined;
  return (
    fitting.find((field) => ['word', 'switch'].includes(kindOf(field))) ??
    (isFirst || open.length === 1 ? fitting[0] : undefined)
  );
}

/** `injury:7`, `orc:critical`, `fireball:empower:slotLevel=6`. A list inside it is joined by `+`. */
async function partsOf(session: Session, forms: readonly (readonly Field[])[], typed: string): Promise<object> {
  // Damage reduction is written "10/silver".
  const parts = typed
    .replace(/^(\d+) *\//, '$1:')
    .split(':')
    .map((part) => part.trim());
  let form = forms[0] ?? [];
  for (const other of forms.slice(1)) if (other[0] && (await accepts(other[0], parts[0] ?? ''))) form = other;
  if (forms.length > 1 && form[0] && !(await accepts(form[0], parts[0] ?? ''))) return { [form[0].key]: parts[0] };
  const values = new Map<string, unknown>();
  for (const [index, part] of parts.entries()) {
    const [, name, text = part] = /^([\w-]+)=(.*)$/s.exec(part) ?? [];
    const open = form.filter(({ key, type, required }) => !values.has(key) || (type.kind === 'list' && !required));
    const field = name === undefined ? await placeOf(open, part, index === 0) : fieldNamed(form, name);
    const keys = form.map(({ key }) => key);
    if (!field) throw new CliError(session.text.usage.unplaced(quote(part), keys));
    const { key, type } = field;
    const given = type.kind === 'list' ? text.split('+') : [text];
    const value = type.kind === 'switch' && name === undefined ? true : await readValue(session, type, given);
    values.set(key, type.kind === 'list' ? [values.get(key) ?? [], value].flat() : value);
  }
  return Object.fromEntries(values);
}

/** `given` has one text for each time that the flag was written. */
export async function readValue(session: Session, type: ValueType, given: readonly string[]): Promise<unknown> {
  const typed = (given.at(-1) ?? '').trim();
  switch (type.kind) {
    case 'list':
      return listOf(session, type.item, given);
    case 'pairs':
      return pairsOf(session, type, given);
    case 'parts':
      return isInline(typed) ? inline(session, typed) : partsOf(session, type.forms, typed);
    case 'word':
      return (await meantWord(type.words, typed)) ?? typed;
    case 'number':
      return NUMBER.test(typed) ? Number(typed.replace('−', '-').replace(',', '.')) : typed;
    case 'switch':
      return SWITCHES.get(typed.toLowerCase()) ?? typed;
    case 'text':
      return typed;
  }
}
