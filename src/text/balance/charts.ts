import { approximate, type ClassLevelBalance, type Fraction, type SpellLevelBalance } from '../../engine/index.ts';
import { capital, commas, present } from '../intl.ts';
import { newestOf, type ReportFormatter, totalsUnder, under } from './formatter.ts';
import type { ChartText } from './shapes.ts';

/** One place on the horizontal axis. */
interface Place {
  readonly x: number;
  readonly level: ClassLevelBalance;
  readonly spell: SpellLevelBalance;
}

interface Measure extends Pick<ChartText, 'title' | 'hint' | 'unit'> {
  readonly standard?: (place: Place) => Fraction;
  readonly slotless: (place: Place, set: number) => Fraction;
}

function measuresOf({ t: { charts } }: ReportFormatter, byClassLevel: boolean): Measure[] {
  const ofSpell = (figure: 'chance' | 'fight' | 'day' | 'mishaps'): Measure => ({
    title: charts[figure],
    hint: capital(commas(byClassLevel && charts.newest, figure === 'chance' ? charts.chanceHint : charts.meanHint)),
    unit: figure === 'chance' ? 'chance' : 'mean',
    ...(figure !== 'mishaps' && { standard: ({ spell }: Place) => spell.standard[figure] }),
    slotless: ({ spell }, set) => under(spell, set)[figure],
  });
  return present<Measure>([
    ofSpell('chance'),
    ofSpell('fight'),
    ofSpell('day'),
    byClassLevel && {
      title: charts.power,
      hint: charts.powerHint,
      unit: 'mean',
      standard: ({ level }) => level.standard.power,
      slotless: ({ level }, set) => totalsUnder(level, set).power,
    },
    byClassLevel && {
      title: charts.unlimited,
      hint: charts.unlimitedHint,
      unit: 'level',
      standard: ({ level }) => `${level.spells.findLast(({ standard }) => standard.slots > 0)?.spellLevel ?? 0}`,
      slotless: ({ level }, set) => `${totalsUnder(level, set).unlimited}`,
    },
    ofSpell('mishaps'),
  ]);
}

/** By class level if there are several, and else by spell level. */
export function chartsOf(formatter: ReportFormatter, levels: readonly ClassLevelBalance[]): ChartText[] {
  const { t, units, labels } = formatter;
  const [first, second] = levels;
  if (!first) return [];
  const places: Place[] = second
    ? levels.map((level) => ({ x: level.classLevel, level, spell: newestOf(level) }))
    : first.spells.map((spell) => ({ x: spell.spellLevel, level: first, spell }));
  const ends = [...new Set([places[0], places.at(-1)] as Place[])];
  return measuresOf(formatter, second !== undefined).map(({ standard, slotless, ...measure }) => {
    const read = { chance: formatter.percent, mean: formatter.mean, level: String }[measure.unit];
    const lines = [
      ...(standard ? [{ set: undefined, label: t.standard, valueAt: standard }] : []),
      ...labels.map((label, set) => ({ set, label, valueAt: (place: Place) => slotless(place, set) })),
    ];
    const told = lines.map(({ label, valueAt }) =>
      units.labelled(label, ends.map((place) => t.at(read(valueAt(place)), place.x)).join(', ')),
    );
    return {
      ...measure,
      description: [measure.title, ...told].join('. '),
      axis: second ? t.charts.classLevel : t.charts.spellLevel,
      kind: second ? 'lines' : 'bars',
      series: lines.map(({ set, valueAt }) => ({
        set,
        points: places.map((place) => ({ x: place.x, y: approximate(valueAt(place)) })),
      })),
    };
  });
}
