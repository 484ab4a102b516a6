import { present } from '../intl.ts';
import type { Locale } from '../locale.ts';
import type { ChoicesText, OddsText } from './shapes.ts';

function tableLines({ title, columns, rows, sure }: ChoicesText): string[] {
  const all = [columns, ...rows];
  const widths = columns.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const lines = all.map((row) => row.map((cell, column) => `  ${cell.padEnd(widths[column] ?? 0)}`).join(''));
  return [title, ...lines.map((line) => line.trimEnd()), sure];
}

export function oddsLines({ units }: Locale, { headline, notes, sections, table }: OddsText): string[] {
  return present([
    headline,
    ...sections.flatMap(({ title, rows }) => [
      title,
      ...rows.map(({ label, value }) => `  ${units.labelled(label, value)}`),
    ]),
    ...notes,
    ...(table ? tableLines(table) : []),
  ]);
}
