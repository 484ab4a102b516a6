/** Small readers for the phrases that every format uses. */

/** A whole number with its sign, whichever dash stands for the minus. */
export function toNumber(text: string | undefined): number | undefined {
  const [, sign, digits] = /^\s*([-—+]?) ?(\d{1,4})(?!\d)/.exec(text ?? '') ?? [];
  if (digits === undefined) return undefined;
  return sign && sign !== '+' ? 0 - Number(digits) : Number(digits);
}

/** The number in the first group of the pattern that took part in the match. */
export function numberIn(text: string, pattern: RegExp): number | undefined {
  return toNumber(pattern.exec(text)?.slice(1).find(Boolean));
}

/** The items of a list. A comma in brackets does not end one, unless the bracket is never closed. */
export function splitItems(text: string): string[] {
  const items: string[] = [];
  const lastClosing = Math.max(text.lastIndexOf(')'), text.lastIndexOf(']'));
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(/[()[\],;]/g)) {
    if (mark === '(' || mark === '[') depth += index < lastClosing ? 1 : 0;
    else if (mark === ')' || mark === ']') depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      items.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...items, text.slice(start)].map((item) => item.trim()).filter(Boolean);
}

/** The same, for a list whose names hold commas: `isTail` tells the "greater" of "invisibility, greater". */
export function splitNames(text: string, isTail: (item: string, before: string) => boolean): string[] {
  const names: string[] = [];
  for (const item of splitItems(text)) {
    const before = names.at(-1);
    names.push(
      before !== undefined && before.length < LONGEST_ENTRY && isTail(item, before) ? `${names.pop()} ${item}` : item,
    );
  }
  return names;
}

export const LONGEST_ENTRY = 300;
/** What follows the comma in an inverted name. */
export const QUALIFIER = /^(?:greater|lesser|mass|communal|supr[eê]me|de groupe)(?: ?\(.*)?$/i;

const BRACKETS = /[([]([^()[\]]*)(?:[)\]]|$)/g;

/** "fireball (2, DC 16)" is the name "fireball" with the notes "2" and "DC 16". */
export function withNotes(text: string): { name: string; notes: string[] } {
  const notes: string[] = [];
  const take = (_: string, inside: string): string => {
    notes.push(...splitItems(inside));
    return ' ';
  };
  const name = text.replace(BRACKETS, take).replace(BRACKETS, take).replace(/\s+/g, ' ').trim();
  return { name, notes };
}

/** How many, in "web (2)", "web (x2, DC 15)", "web x2" or "2x web". */
export function withCount(text: string): { rest: string; count?: number } {
  const outside = /^(\d{1,3}) ?[x×] | [x×] ?(\d{1,3})(?= ?\(|$)/;
  const inside = withNotes(text).notes.map((note) => /^[x×]? ?(\d{1,3})(?: ?[x×]| doses)?$/i.exec(note)?.[1]);
  return { rest: text.replace(outside, ''), count: toNumber(inside.find(Boolean)) ?? numberIn(text, outside) };
}

export function saveDcIn(text: string): number | undefined {
  return numberIn(text, /\bD[CD] ?(?:(?:vol|vig|r[eé]f)[a-zé]* )?(\d\d?)(?!\d)/i);
}

export function casterLevelIn(text: string): number | undefined {
  return numberIn(text, /\b(?:CL|NLS|caster level|niveau de lanceur(?: de sorts?)?) ?:? ?(\d+)/i);
}

export function usesPerDayIn(text: string): number | undefined {
  return numberIn(text, /(?:^|\D)(\d{1,4})(?:-\d)? ?(?:x|fois|times)? ?(?:\/|par|per) ?(?:day|jour|j)\b/i);
}

/** The sum of the dice of "15d8+10d10+260". */
export function hitDiceIn(text: string): number | undefined {
  return [...text.matchAll(/(?:^|\D)(\d{1,3})d\d/gi)].reduce((sum, [, count]) => sum + Number(count), 0) || undefined;
}
