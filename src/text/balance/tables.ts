import type { CalmWay, ClassLevelBalance, SlotlessFigures, SpellLevelBalance } from '../../odds/balance/result.ts';
import { MOST_IN_A_ROW } from '../../odds/balance/slotless.ts';
import type { Compared, TableText } from './shapes.ts';
import { newestOf, type Teller, totalsUnder, under } from './teller.ts';

const SHARED = ['classLevel', 'spellLevel', 'bonus', 'dc', 'chance', 'fight', 'day', 'slots', 'mishaps'] as const;

function sharedCells(teller: Teller, { classLevel }: ClassLevelBalance, spell: SpellLevelBalance): Compared[] {
  const { compared, mean, percent, units } = teller;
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

function calmText({ t, units }: Teller, calm: CalmWay | null): string {
  if (!calm) return t.overADay;
  return calm.inARow ? t.inARow(calm.inARow, calm.inARow === MOST_IN_A_ROW) : units.duration(calm.rounds);
}

export function summaryTable(teller: Teller, levels: readonly ClassLevelBalance[]): TableText {
  const { t, compared } = teller;
  return {
    title: t.summary,
    columns: [...SHARED, 'unlimited' as const].map((key) => t.columns[key]),
    rows: levels.map((level) => [
      ...sharedCells(teller, level, newestOf(level)),
      compared((set) => `${totalsUnder(level, set).unlimited || t.none}`),
    ]),
  };
}

export function detailsTable(teller: Teller, levels: readonly ClassLevelBalance[]): TableText {
  const { t, compared } = teller;
  return {
    title: t.details,
    columns: [...SHARED, 'calm' as const].map((key) => t.columns[key]),
    rows: levels.flatMap((level) =>
      level.spells.map((spell) => [
        ...sharedCells(teller, level, spell),
        compared((set) => calmText(teller, under(spell, set).calm)),
      ]),
    ),
  };
}
