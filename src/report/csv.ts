import Papa from 'papaparse';
import { approximate, type Balance, type Fraction, type Language, NO_SPELLS } from '../engine/index.ts';
import { formatterOf } from '../text/balance/formatter.ts';

/** Without it, Excel does not read UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

/** One row for each caster, set of rulings, class level and spell level. */
export function balanceCsv(balance: Balance, lang: Language): string {
  const { t, name, labels, units } = formatterOf(balance, lang, NO_SPELLS);
  const format = new Intl.NumberFormat(lang, { useGrouping: false, maximumSignificantDigits: 10 });
  const decimal = (value: Fraction, factor = 1): string => format.format(approximate(value) * factor);
  const rows = balance.casters.flatMap((caster) =>
    labels.flatMap((rulings, set) =>
      caster.levels.flatMap(({ classLevel, score, spells }) =>
        spells.flatMap(({ spellLevel, standard, slotless }) =>
          slotless.slice(set, set + 1).map(
            ({ check, chance, fight, day, mishaps, calm }): Record<keyof typeof t.csv, string | number> => ({
              ...balance.assumptions,
              ...check,
              name: caster.name ?? '',
              class: name.class(caster.class),
              rulings,
              favoured: balance.assumptions.favoured ? t.yes : t.no,
              classLevel,
              score,
              spellLevel,
              chance: decimal(chance, 100),
              fight: decimal(fight),
              day: decimal(day),
              mishaps: decimal(mishaps),
              inARow: calm?.inARow ?? 0,
              calmRounds: calm?.rounds ?? '',
              slots: standard.slots,
              standardChance: decimal(standard.chance, 100),
              standardDay: decimal(standard.day),
            }),
          ),
        ),
      ),
    ),
  );
  const keys = Object.keys(t.csv) as (keyof typeof t.csv)[];
  const table = [t.csv, ...rows].map((row) => keys.map((key) => row[key]));
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { delimiter: units.csvDelimiter, escapeFormulae: FORMULA })}\r\n`;
}
