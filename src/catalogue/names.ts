/** The ways in which one name gets written. */

/** Far longer than any spell's name: what goes past it is not worth comparing. */
export const LONGEST_NAME = 200;

export const ROMAN_NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

const QUALIFIER = '(greater|lesser|mass|communal|improved|major|minor|supr[eê]me)';
const TRAILING_QUALIFIER = new RegExp(`^(.+?)[ (-]+${QUALIFIER}\\)?$`, 'i');
const LEADING_QUALIFIER = new RegExp(`^${QUALIFIER}[ -]+(.+)$`, 'i');

/** "Summon monster 3" is Summon Monster III. */
export function withRomanNumeral(name: string): string {
  return name.replace(/(\S[\s-]+)([1-9])(?=\s*$)/, (_, before, digit) => before + ROMAN_NUMERALS[Number(digit) - 1]);
}

/** "Invisibility, Greater" is Greater Invisibility. */
export function uninverted(name: string): string {
  return name.split(/, */).reverse().join(' ');
}

/** The orders in which to try a name. A comma comes first: "Spirit, Call" is not Spirit Call. */
export function ordersOf(name: string): Set<string> {
  const moved = [name.replace(TRAILING_QUALIFIER, '$2 $1'), name.replace(LEADING_QUALIFIER, '$2 $1')];
  return new Set([uninverted(name), name, ...moved, withRomanNumeral(name)]);
}

/** Whether two names have the same letters and accents, whatever their case, spaces and punctuation. */
export function sameAccents(a: string, b: string): boolean {
  const letters = (name: string): string =>
    name
      .normalize('NFC')
      .toLowerCase()
      .replaceAll('œ', 'oe')
      .replace(/[^a-zà-ÿ]/g, '');
  return letters(a) === letters(b);
}
