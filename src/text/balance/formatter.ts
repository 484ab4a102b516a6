import {
  approximate,
  type Balance,
  type ClassLevelBalance,
  DEFAULT_RULINGS,
  type Fraction,
  type Language,
  type Rulings,
  type SlotlessFigures,
  type SpellLevelBalance,
  type SpellSource,
} from '../../engine/index.ts';
import { detailed, lower } from '../intl.ts';
import { createLocale, type Locale } from '../locale.ts';
import { percent } from '../percent.ts';
import type { Compared } from './shapes.ts';

/** What every part of one report is worded with. */
export interface ReportFormatter extends Pick<Locale, 'units' | 'name'> {
  readonly t: Locale['balance'];
  /** The name of each set of rulings. */
  readonly labels: readonly string[];
  percent(chance: Fraction): string;
  /** To so many decimals, and 0 only if it is. */
  mean(value: Fraction | number, decimals?: number): string;
  compared(textOf: (set: number) => string): Compared;
}

function rulingsLabel({ name, units, balance: t }: Locale, rulings: Rulings): string {
  const changes = (Object.keys(DEFAULT_RULINGS) as (keyof Rulings)[])
    .filter((key) => String(rulings[key]) !== String(DEFAULT_RULINGS[key]))
    .map((key) => {
      if (key === 'dcBase' || key === 'dcPerLevel') return t.dc(rulings.dcBase, rulings.dcPerLevel);
      const value = rulings[key];
      const told = (text: string): string => units.labelled(lower(name.ruling(key)), text);
      if (typeof value === 'boolean') return told(value ? t.yes : t.no);
      return told(
        typeof value === 'string' ? lower(name.pearlRuling(value)) : [value].flat().map(units.number).join('/'),
      );
    });
  return detailed(t.slotless, [...new Set(changes)].join(units.semicolon) || t.defaults);
}

export function formatterOf({ rulings }: Balance, lang: Language, spells: SpellSource): ReportFormatter {
  const locale = createLocale(lang, spells);
  const { units, name } = locale;
  const formats: Intl.NumberFormat[] = [];
  return {
    t: locale.balance,
    units,
    name,
    labels: rulings.map((set) => rulingsLabel(locale, set)),
    percent: (chance) => percent(locale, chance),
    mean(value, decimals = 1) {
      if (value === '0' || value === 0) return '0';
      formats[decimals] ??= new Intl.NumberFormat(lang, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      });
      const near = typeof value === 'number' ? value : approximate(value);
      const least = 10 ** -decimals;
      return `${near < least / 2 ? '<\u00a0' : ''}${formats[decimals].format(Math.max(near, least))}`;
    },
    compared(textOf) {
      const texts = rulings.map((_, set) => textOf(set));
      return texts[0] === texts[1] ? texts.slice(0, 1) : texts;
    },
  };
}

export function newestOf({ spells }: ClassLevelBalance): SpellLevelBalance {
  return spells.at(-1) as SpellLevelBalance;
}

export function under({ slotless }: SpellLevelBalance, set: number): SlotlessFigures {
  return slotless[set] as SlotlessFigures;
}

export function totalsUnder({ slotless }: ClassLevelBalance, set: number): ClassLevelBalance['slotless'][number] {
  return slotless[set] as ClassLevelBalance['slotless'][number];
}
