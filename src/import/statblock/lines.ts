import { COLOUR_CODES } from '../unread.ts';

const HYPHENATION = /(\p{L})-\n(?=\p{Ll})/gu;
/** A dash after these words leads to spells, so at the end of a line it is not a hyphenation. */
const ROW_OPENING = /(?:\d(?:st|nd|rd|th|er|e|[eè]me)|\/ ?(?:day|jour|j)|at will|volont[eé]|constants?|niveau)$/i;

/** Special spaces, superscripts, fractions and ligatures. */
const TYPOGRAPHIC = /[^\P{Zs} ]|[\p{Lm}\p{No}\p{Nl}ﬀ-ﬆ]/gu;

/** The lines of a paste, without what a web page, a PDF or a wiki adds. Every long dash becomes "—". */
export function cleanLines(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .replace(COLOUR_CODES, '')
      // Windows' quotes and dashes, where they were taken for Latin-1.
      .replace(/[\u0091\u0092]/g, "'")
      .replace(/[\u0096\u0097]/g, '—')
      .replace(TYPOGRAPHIC, (sign: string) => sign.normalize('NFKC'))
      .replace(/\r\n?|[\f\u0085\u2028\u2029]/g, '\n')
      .replace(/\u00ad\n|\p{Cf}|\*\*|__/gu, '')
      .replace(/[^\P{Cc}\n]/gu, ' ')
      .replace(/[‐‑]/g, '-')
      .replace(/[‒–―−]|--/g, '—')
      .replace(/[’‘ʼ`]/g, "'")
      .replace(/ {2,}/g, ' ')
      .replace(/ \n ?|\n /g, '\n')
      .replace(HYPHENATION, (hyphen: string, letter: string, at: number, whole: string) =>
        ROW_OPENING.test(whole.slice(Math.max(0, at - 10), at + 1)) ? hyphen : letter,
      )
      .replace(/(\p{Ll})(?=(?:CR|FP) ?\d[\d/]*$)/gmu, '$1 ')
      .split('\n')
      .map((line) =>
        line
          .replace(/^[ *•:#>]+/, '')
          .replace(/^\({3}(.*)\){3}$/, '$1')
          .trim(),
      )
      .filter((line) => /[^—=_-]/.test(line))
  );
}

export function startsUpper(line: string): boolean {
  return /^\p{Lu}/u.test(line);
}

const WRAPPED_START = /^(?:D[CD]\b|CL\b|NLS\b|[IVX]+[A-Z]*(?:$|[ ,)])|[A-Z]{1,3}$|\S+ [DS]$)/;
const WRAPPED_END = /(?:[,;(—/-]|\b(?:of|from|and|de|du|des|la|les|et|contre))$/i;

export function endsOpen(line: string): boolean {
  return WRAPPED_END.test(line.slice(-10));
}

/** Whether a line with no label goes on with a list, or starts something else, such as a footnote. */
export function continues(previous: string, line: string): boolean {
  if (line.startsWith('(*')) return false;
  if (!startsUpper(line) || WRAPPED_START.test(line) || endsOpen(previous)) return true;
  return previous.lastIndexOf('(') > previous.lastIndexOf(')') || /^[^,:.(]{1,25}[,(][^:.]*$/.test(line);
}
