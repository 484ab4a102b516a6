import { type ClassLevelBalance, type Fraction, fractionOf, given, isGreater, weightOf } from '../../engine/index.ts';
import { capital, present } from '../intl.ts';
import { newestOf, type ReportFormatter, totalsUnder, under } from './formatter.ts';
import type { CasterText, Compared } from './shapes.ts';

type Levels = readonly ClassLevelBalance[];
type Figure = (level: ClassLevelBalance) => Fraction;

interface Extreme {
  readonly value: Fraction;
  readonly classLevel: number;
}

const exceeds = (one: Fraction, other: Fraction): boolean => isGreater(weightOf(one), weightOf(other));

function ofNewest(set: number, figure: 'chance' | 'mishaps'): Figure {
  return (level) => under(newestOf(level), set)[figure];
}

/** The lowest and the highest, each where it first comes. */
function extremes(levels: Levels, figure: Figure): [Extreme, Extreme] {
  const all = levels.map((level) => ({ value: figure(level), classLevel: level.classLevel }));
  return [
    all.reduce((kept, one) => (exceeds(kept.value, one.value) ? one : kept)),
    all.reduce((kept, one) => (exceeds(one.value, kept.value) ? one : kept)),
  ];
}

/** "levels 1–4, 7 and 9–20" */
function runsOf({ t, units }: ReportFormatter, levels: Levels): string {
  const all = levels.map(({ classLevel }) => classLevel);
  const ends = all.filter((level) => !all.includes(level + 1));
  const runs = all
    .filter((level) => !all.includes(level - 1))
    .map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
  return t.levels(units.list(runs), all.length > 1);
}

function chanceFinding({ t, percent }: ReportFormatter, levels: Levels, set: number): string {
  const [worst, best] = extremes(levels, ofNewest(set, 'chance'));
  if (worst.value === best.value) return t.findings.always(percent(best.value));
  return t.findings.bestAndWorst(
    t.at(percent(best.value), best.classLevel),
    t.at(percent(worst.value), worst.classLevel),
  );
}

function powerFinding(formatter: ReportFormatter, levels: Levels, set: number): string {
  const { findings } = formatter.t;
  const more = levels.filter((level) => exceeds(totalsUnder(level, set).power, level.standard.power));
  const fewer = levels.filter((level) => exceeds(level.standard.power, totalsUnder(level, set).power));
  const parts = present([
    more.length > 0 && findings.stronger(runsOf(formatter, more)),
    fewer.length > 0 && findings.weaker(runsOf(formatter, fewer)),
  ]);
  return parts.join(formatter.units.semicolon) || findings.even;
}

function unlimitedFinding(formatter: ReportFormatter, levels: Levels, set: number): string {
  const { findings } = formatter.t;
  const gapOf = (level: ClassLevelBalance): number => newestOf(level).spellLevel - totalsUnder(level, set).unlimited;
  const whole = levels.filter((level) => gapOf(level) === 0);
  if (whole.length === levels.length) return findings.allUnlimited;
  const worst = levels.reduce((kept, level) => (gapOf(level) > gapOf(kept) ? level : kept));
  const parts = [
    whole.length > 0 && findings.allAt(runsOf(formatter, whole)),
    findings.shortBy(gapOf(worst), worst.classLevel),
  ];
  return present(parts).join(formatter.units.semicolon);
}

function mishapFinding({ t, mean }: ReportFormatter, levels: Levels, set: number): string {
  const [least, { value, classLevel }] = extremes(levels, ofNewest(set, 'mishaps'));
  if (value === '0') return t.none;
  return value === least.value ? t.findings.always(mean(value, 2)) : t.findings.atWorst(mean(value, 2), classLevel);
}

function overLevels(formatter: ReportFormatter, levels: Levels, set: number): string[] {
  return [chanceFinding, powerFinding, unlimitedFinding, mishapFinding].map((find) => find(formatter, levels, set));
}

function atOneLevel({ t, mean, percent }: ReportFormatter, level: ClassLevelBalance, set: number): string[] {
  const newest = newestOf(level);
  const { chance, mishaps } = under(newest, set);
  const { power, bestSpellLevel, unlimited } = totalsUnder(level, set);
  return [
    t.findings.ofSpellLevel(percent(chance), newest.spellLevel),
    t.findings.against(mean(power), bestSpellLevel, mean(level.standard.power)),
    t.findings.upTo(unlimited),
    mishaps === '0' ? t.none : mean(mishaps, 2),
  ];
}

export function findingsOf(formatter: ReportFormatter, levels: Levels): CasterText['findings'] {
  const [first, second] = levels;
  if (!first) return [];
  const told = formatter.labels.map((_, set) =>
    second ? overLevels(formatter, levels, set) : atOneLevel(formatter, first, set),
  );
  const { chance, power, unlimited, mishaps } = formatter.t.findings;
  return [chance, power, unlimited, mishaps].map((label, index) => ({
    label,
    values: formatter.compared((set) => capital(told[set]?.[index] ?? '')),
  }));
}

/** A caster's cells in the overview: each figure's two extremes, in the order of their class levels. */
export function rangesOf({ t, compared, mean, percent }: ReportFormatter, levels: Levels): Compared[] {
  const range = (among: Levels, figureOf: (set: number) => Figure, textOf: (value: Fraction) => string): Compared =>
    compared((set) => {
      if (among.length === 0) return '–';
      const [first, last] = extremes(among, figureOf(set)).sort((a, b) => a.classLevel - b.classLevel);
      return first.value === last.value ? textOf(first.value) : t.range(textOf(first.value), textOf(last.value));
    });
  const ratio =
    (set: number): Figure =>
    (level) =>
      fractionOf(given(weightOf(totalsUnder(level, set).power), weightOf(level.standard.power)));
  const twoDecimals = (value: Fraction): string => mean(value, 2);
  const withSlots = levels.filter(({ standard }) => standard.power !== '0');
  return [
    range(levels, (set) => ofNewest(set, 'chance'), percent),
    range(withSlots, ratio, (value) => `×${mean(value)}`),
    range(levels, (set) => ofNewest(set, 'mishaps'), twoDecimals),
  ];
}
