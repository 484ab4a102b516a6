export interface Grammar {
  number(value: number): string;
  signed(value: number): string;
  /** The form that agrees with the number: `many` is `one` with an s unless given. */
  plural(value: number, one: string, many?: string): string;
  /** The number and its noun. */
  count(value: number, one: string, many?: string): string;
  list(items: readonly string[]): string;
  either(items: readonly string[]): string;
}

function lazy<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

/** A process's first `NumberFormat` is slow to load, so the small numbers of a usual cast go without. */
export function grammarOf(locale: string, decimalMark: string): Grammar {
  const numbers = lazy(() => new Intl.NumberFormat(locale, { maximumFractionDigits: 4 }));
  const plurals = lazy(() => new Intl.PluralRules(locale));
  const joiner = (type: Intl.ListFormatType): Grammar['list'] => {
    const lists = lazy(() => new Intl.ListFormat(locale, { type }));
    return (items) => (items.length < 2 ? (items[0] ?? '') : lists().format(items));
  };
  const number = (value: number): string => {
    if (value < 0) return `−${number(-value)}`;
    if (value >= 1000) return numbers().format(value);
    return String(Number(value.toFixed(4))).replace('.', decimalMark);
  };
  const plural = (value: number, one: string, many = `${one}s`): string =>
    value === 1 || (value < 2 && plurals().select(value) === 'one') ? one : many;
  return {
    number,
    signed: (value) => (value < 0 ? number(value) : `+${number(value)}`),
    plural,
    count: (value, one, many) => `${number(value)} ${plural(value, one, many)}`,
    list: joiner('conjunction'),
    either: joiner('disjunction'),
  };
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a common noun inside a sentence. An abbreviation such as DC keeps its capitals. */
export function lower(text: string): string {
  return /^\p{Lu}{2}/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);
}

/** Something to say, or a condition that did not hold. */
export type Maybe<Value = string> = Value | false | 0 | '' | null | undefined;

export function present<Value>(items: readonly Maybe<Value>[]): Value[] {
  return items.filter((item): item is Value => Boolean(item));
}

export function commas(...parts: readonly Maybe[]): string {
  return present(parts).join(', ');
}

export function spaced(...parts: readonly Maybe[]): string {
  return present(parts).join(' ');
}

/** "Text (detail, detail)", or the text alone. */
export function detailed(text: string, ...details: readonly Maybe[]): string {
  const inside = commas(...details);
  return inside ? `${text} (${inside})` : text;
}
