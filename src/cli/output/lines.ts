import { styleText } from 'node:util';

export type Style = 'bold' | 'dim' | 'green' | 'yellow' | 'red' | 'cyan';
export type Span = string | { readonly text: string; readonly styles: readonly Style[] };
/** Colour stays apart from text until the last moment, so that all text can be made harmless. */
export type Line = Span | readonly Span[];

/** Control characters, line separators, and the marks that reorder what follows them. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
/** Narrower than this, wrapping does more harm than good. */
const NARROWEST = 24;

export function styled(text: string, ...styles: Style[]): Span {
  return { text, styles };
}

const textOf = (span: Span): string => (typeof span === 'string' ? span : span.text);

export function render(line: Line, colour: boolean): string {
  const painted = (span: Span): string => {
    const text = textOf(span).replace(UNSAFE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
    return colour && text && typeof span !== 'string' && span.styles.length > 0
      ? styleText([...span.styles], text, { validateStream: false })
      : text;
  };
  return [line].flat().map(painted).join('').trimEnd();
}

/** `JSON.stringify` leaves some control characters as they are. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function indented(lines: readonly Line[], by = 2): Line[] {
  return lines.map((line) => [' '.repeat(by), ...[line].flat()]);
}

function wrapped(span: Span, width: number): Span[] {
  if (textOf(span).length <= width || width < NARROWEST) return [span];
  const pieces = textOf(span).match(new RegExp(`[^ ].{0,${width - 1}}(?= |$)|[^ ]+`, 'gs')) ?? [];
  return pieces.map((text) => (typeof span === 'string' ? text : { ...span, text }));
}

interface Layout {
  /** The columns to align on the right, counting from 0. */
  readonly right?: readonly number[];
  /** A row's last cell wraps to stay within it. */
  readonly width?: number;
}

/** Aligns cells in columns. A short row's last cell runs on, and widens no column. */
export function columns(rows: readonly (readonly Span[])[], { right = [], width = Infinity }: Layout = {}): Line[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      if (column < row.length - 1 || right.includes(column))
        widths[column] = Math.max(widths[column] ?? 0, textOf(cell).length);
    }
  }
  return rows.flatMap((row) => {
    const cells = row.map((cell, column): Span[] => {
      const padding = ' '.repeat(Math.max(0, (widths[column] ?? 0) - textOf(cell).length));
      return right.includes(column) ? [padding, cell, '  '] : [cell, `${padding}  `];
    });
    if (right.includes(row.length - 1)) return [cells.flat()];
    const start = cells.slice(0, -1).flat();
    const margin = start.reduce((sum: number, span) => sum + textOf(span).length, 0);
    return wrapped(row.at(-1) ?? '', width - margin).map((piece, index) =>
      index === 0 ? [...start, piece] : [' '.repeat(margin), piece],
    );
  });
}
