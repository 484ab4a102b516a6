import { WORDS } from '../../locales/index.ts';
import type { BalanceText, CasterText, TableText } from '../../text/balance/index.ts';
import { spaced } from '../../text/intl.ts';
import type { Session } from '../session.ts';
import { columns, indented, type Line, type Span, styled } from './lines.ts';

/** Prose is wrapped even in a pipe or a wide window, where the tables set the width. */
const PROSE_WIDTH = 100;

function tableLines({ columns: head, rows }: TableText): Line[] {
  const cells = rows.map((row) => row.map((values) => values.join(' → ')));
  return columns([head.map((title) => styled(title, 'dim')), ...cells], { right: [...head.keys()] });
}

/** Its cells are too long to share a line, so each set of rulings has its own. */
function overviewLines({ columns: head, rows }: TableText, sets: BalanceText['sets']): Line[] {
  const lines = rows.flatMap(([name = [], ...cells]) =>
    sets.map(({ tag }, set) => [spaced(name[0], tag), ...cells.map((values) => values[set] ?? values[0] ?? '')]),
  );
  return columns([head.map((title) => styled(title, 'dim')), ...lines]);
}

export function balanceLines(session: Session, text: BalanceText, details: boolean): Line[] {
  const { sets, overview, assumptions, glossary } = text;
  const prose = (rows: readonly (readonly Span[])[]): Line[] =>
    columns(rows, { width: Math.min(session.width, PROSE_WIDTH) });
  const section = (title: Line, lines: readonly Line[]): Line[] => ['', title, ...indented(lines)];

  function casterLines({ title, subtitle, notes, findings, summary, details: all }: CasterText): Line[] {
    const table = details ? all : (summary ?? all);
    const found = findings.flatMap(({ label, values }) => [
      styled(label, 'cyan'),
      ...indented(prose(values.map((value, set) => [spaced(values.length > 1 && sets[set]?.tag, value)]))),
    ]);
    return section(
      [styled(title, 'bold'), '  ', styled(subtitle, 'dim')],
      [
        ...prose(notes.map((note) => [note])),
        ...found,
        ...(table ? ['', styled(table.title, 'cyan'), ...tableLines(table)] : []),
      ],
    );
  }

  return [
    styled(text.title, 'bold'),
    ...prose([[text.day], [sets.map(({ tag, label }) => spaced(tag, label)).join(' → ')]]),
    ...text.casters.flatMap(casterLines),
    ...(overview
      ? section(styled(overview.title, 'bold'), [
          ...overviewLines(overview, sets),
          ...prose([[styled(overview.hint, 'dim')]]),
        ])
      : []),
    ...section(styled(glossary.title, 'bold'), prose(glossary.rows.map(({ label, value }) => [label, value]))),
    ...section(styled(assumptions.title, 'bold'), prose(assumptions.lines.map((line) => ['-', line]))),
    '',
    styled(WORDS[session.lang].balance.command.more, 'dim'),
  ];
}
