import {
  type CalmWay,
  type ClassLevelBalance,
  MOST_IN_A_ROW,
  type SlotlessFigures,
  type SpellLevelBalance,
} from '../../engine/index.ts';
import { newestOf, type ReportFormatter, totalsUnder, under } from './formatter.ts';
import type { Compared, TableText } from './shapes.ts';

const SHARED = ['classLevel', 'spellLevel', 'bonus', 'dc', 'chance', 'fight', 'day', 'slots', 'mishaps'] as const;

function sharedCells(
  formatter: ReportFormatter,
  { classLevel }: ClassLevelBalance,
  spell: SpellLevelBalance,
): Compared[] {
  const { compared, mean, percent, units } = formatter;
  const each = (textOf: (figures: SlotlessFigures) => string): Compared => compared((set) => textOf(under(spell, set)));
  return [
    [`${classLevel}`],
    [`${spell.spellLevel}`],
    each(({ check }) => units.signed(check.bonus)),
    each(({ check }) => units.number(check.dc)),
    each(({ chance }) => percent(chance)),
    each(({ fight }) => mean(fight)),
    each(({ day }) => mean(day)),
    [`${spell.standard.slots}`],
    each(({ mishaps }) => mean(mishaps, 2)),
  ];
}

function calmText({ t, units }: ReportFormatter, calm: CalmWay | null): string {
  if (!calm) return t.overADay;
  return calm.inARow ? t.inARow(calm.inARow, calm.inARow === MOST_IN_A_ROW) : units.duration(calm.rounds);
}

export function summaryTable(formatter: ReportFormatter, levels: readonly ClassLevelBalance[]): TableText {
  const { t, compared } = formatter;
  return {
    title: t.summary,
    columns: [...SHARED, 'unlimited' as const].map((key) => t.columns[key]),
    rows: levels.map((level) => [
      ...sharedCells(formatter, level, newestOf(level)),
      compared((set) => `${totalsUnder(level, set).unlimited || t.none}`),
    ]),
  };
}

export function detailsTable(formatter: ReportFormatter, levels: readonly ClassLevelBalance[]): TableText {
  const { t, compared } = formatter;
  return {
    title: t.details,
    columns: [...SHARED, 'calm' as const].map((key) => t.columns[key]),
    rows: levels.flatMap((level) =>
      level.spells.map((spell) => [
        ...sharedCells(formatter, level, spell),
        compared((set) => calmText(formatter, under(spell, set).calm)),
      ]),
    ),
  };
}
