import {
  type Balance,
  type CasterBalance,
  type Language,
  MINUTE,
  NO_SPELLS,
  type SpellSource,
} from '../../engine/index.ts';
import { commas, detailed, present, spaced } from '../intl.ts';
import { chartsOf } from './charts.ts';
import { findingsOf, rangesOf } from './findings.ts';
import { formatterOf, newestOf, type ReportFormatter } from './formatter.ts';
import type { BalanceText, CasterText } from './shapes.ts';
import { detailsTable, summaryTable } from './tables.ts';

export type * from './shapes.ts';

const TAGS = ['A', 'B'];

function notesOf({ t, percent }: ReportFormatter, { levels }: CasterBalance): string[] {
  if (levels.length === 0) return [t.noSpells];
  const barred = levels.find((level) => newestOf(level).spellLevel < level.maxSpellLevel);
  const hindered = levels.at(-1)?.spells.find(({ standard }) => standard.slots > 0 && standard.chance !== '1');
  return present([
    barred && t.barred(newestOf(barred).spellLevel + 1, barred.classLevel),
    hindered && t.armor(percent(hindered.standard.chance)),
  ]);
}

function casterText(formatter: ReportFormatter, caster: CasterBalance): CasterText {
  const { t, name } = formatter;
  const { levels, school, domains } = caster;
  const [first, second] = levels;
  const last = levels.at(-1);
  const ability = name.ability(caster.ability);
  const className = spaced(name.class(caster.class), !second && first && `${first.classLevel}`);
  return {
    title: caster.name === undefined ? className : detailed(caster.name, className),
    subtitle: commas(
      first &&
        last &&
        (first.score === last.score ? `${ability} ${first.score}` : t.risingScore(ability, first.score, last.score)),
      school && name.school(school),
      ...domains.map((domain) => name.option('domain', domain)),
    ),
    notes: notesOf(formatter, caster),
    findings: findingsOf(formatter, levels),
    charts: chartsOf(formatter, levels),
    ...(second && { summary: summaryTable(formatter, levels) }),
    ...(first && { details: detailsTable(formatter, levels) }),
  };
}

/** A balance report in words, tables and series. `spells` gives the names of domains. */
export function balanceText(balance: Balance, lang: Language, spells: SpellSource = NO_SPELLS): BalanceText {
  const formatter = formatterOf(balance, lang, spells);
  const { t, units, labels } = formatter;
  const { fights, rounds, restMinutes, favoured } = balance.assumptions;
  const casters = balance.casters.map((caster) => casterText(formatter, caster));
  const { title, alone, fight, rested, exact } = t.assumptions;
  const overview = {
    title: t.overview.title,
    hint: spaced(t.overview.hint, casters.some(({ summary }) => summary) && t.overview.ranges),
    columns: [t.columns.caster, t.overview.chance, t.overview.power, t.overview.mishaps],
    rows: balance.casters.map(({ levels }, index) => [[casters[index]?.title ?? ''], ...rangesOf(formatter, levels)]),
  };
  return {
    lang,
    title: t.title,
    day: t.day(fights, rounds, restMinutes > 0 ? units.duration(restMinutes * MINUTE) : ''),
    standard: t.standard,
    sets: labels.map((label, set) => ({ tag: labels.length > 1 ? (TAGS[set] as string) : '', label })),
    ...(casters.length > 1 && { overview }),
    casters,
    assumptions: { title, lines: [alone, fight, t.assumptions[favoured ? 'favoured' : 'neutral'], rested, exact] },
    glossary: {
      title: t.glossary,
      rows: Object.entries(t.meanings).map(([key, value]) => ({
        label: t.columns[key as keyof typeof t.meanings],
        value,
      })),
    },
  };
}
