import { expect, it } from 'vitest';
import { balance, balanceText } from '../../src/index.ts';

const ONE_ATTEMPT = { classes: ['wizard'], fights: 1, rounds: 1 };
const findings = (question, lang = 'en') =>
  balanceText(balance({ ...ONE_ATTEMPT, ...question }), lang).casters[0].findings.map(({ values }) => values);

it('finds where a wizard gains and loses', () => {
  // With one attempt, slots cast the newest level for certain, which +5 and +6 alone match. At level 17: +23, DC 45.
  expect(findings({})).toEqual([
    ['From 100% at level 1 down to 0% at level 17'],
    ['Fewer than with slots at levels 3–20'],
    ['All the caster’s spells at levels 1–8 and 10; at worst, all but the 3 highest spell levels (level 17)'],
    ['At worst 0.05, first at level\u00a05'],
  ]);
});

it('gives both sets where they differ, in French', () => {
  const [chance, , unlimited] = findings({ score: 18, fromLevel: 5, toLevel: 5, compare: { dcPerLevel: 4 } }, 'fr');
  expect(chance.map((text) => text.replace(/\s/g, ' '))).toEqual([
    '75 % pour un sort de niveau 3',
    '90 % pour un sort de niveau 3',
  ]);
  expect(unlimited).toEqual(['Les sorts de niveau 3 ou moins']);
});

it('never shows 0 for a mean that is not', () => {
  // +24 against DC 45 cannot succeed; +25 needs a 20, once in the fight, in armour that spoils 35 in 100.
  const text = balanceText(balance({ ...ONE_ATTEMPT, armor: 'full plate', fromLevel: 18, toLevel: 19 }), 'en');
  const { columns, rows } = text.casters[0].summary;
  expect(rows.map((row) => row[columns.indexOf('Fight')][0])).toEqual(['0', '<\u00a00.1']);
});

it('names each set of rulings by what it changes', () => {
  const report = balance({
    ...ONE_ATTEMPT,
    toLevel: 1,
    compare: { dcBase: 5, dcPerLevel: 3, naturalTwentyCasts: true },
  });
  expect(balanceText(report, 'en').sets).toEqual([
    { tag: 'A', label: 'Slotless (default rulings)' },
    { tag: 'B', label: 'Slotless (a natural 20 always casts: yes; DC 5 + 3 × spell level)' },
  ]);
});

it('says why spells are missing', () => {
  const notes = (question) => balanceText(balance(question), 'en').casters[0].notes.join();
  expect(notes({ classes: ['ranger'], toLevel: 3 })).toMatch(/^No spell of level 1/);
  expect(notes({ classes: ['wizard'], score: 18 })).toMatch(/^From level 17, .* spells of level 9\./);
});

it('sums up several casters, from their low levels to their high ones', () => {
  const { overview } = balanceText(balance({ ...ONE_ATTEMPT, classes: ['wizard', 'paladin'], toLevel: 3 }), 'en');
  // At level 3, +7 against DC 10 casts 9 times in 10, and a 1 misses by only 2.
  expect(overview.rows).toEqual([
    [['Wizard'], ['100% to 90%'], ['×1.0 to ×0.9'], ['0']],
    [['Paladin'], ['–'], ['–'], ['–']],
  ]);
});
