import type { CheckResult, D20Result, D100Result, NextDie, SpellFigures } from '../engine/index.ts';
import { capital, commas, detailed, lower, spaced } from './intl.ts';
import type { Locale } from './locale.ts';
import { sumText } from './scaling.ts';
import type { CheckText } from './shapes.ts';
import { termsText } from './terms.ts';

function dieLabel({ name, checks }: Locale, die: Pick<D20Result, 'id'> & Partial<D20Result>): string {
  const distraction = name.distraction(die.id);
  const about = [die.target && name.creature(die.target), die.spell && name.spell(die.spell)];
  if (distraction !== die.id) return detailed(name.statistic('concentration'), lower(distraction), ...about);
  if (die.confirms) return detailed(checks.confirmation, ...about);
  const save = die.bonusTerms?.find(({ reason }) => reason === 'save')?.source;
  return detailed(save ? checks.save(name.save(save)) : capital(name.check(die.id)), ...about);
}

function verdictOf({ checks }: Locale, { id, die, bonus, dc, passed, confirms }: D20Result): string {
  const margin = dc - die - bonus;
  const [yes, no] = id === 'attack' && !confirms ? [checks.hit, checks.miss] : [checks.passed, checks.failed];
  const verdict = passed ? yes : no;
  // A dispel check shows the DC of the highest effect.
  if (id === 'dispel' && passed && margin > 0) return detailed(verdict, checks.weakerOnly);
  if (passed !== margin <= 0) return detailed(verdict, (die === 1 || die === 20) && checks.natural(die));
  return spaced(verdict, id === 'casting' && !passed && checks.by(margin));
}

type CheckParts = Pick<CheckText, 'roll' | 'against' | 'verdict' | 'terms'>;

/** The first of two opposed rolls has nothing to beat yet. */
function opens(check: CheckResult | undefined): boolean {
  return check !== undefined && 'dcTerms' in check && check.dcTerms.length === 0;
}

function d100Parts(locale: Locale, label: string, check: D100Result): CheckParts {
  return {
    roll: String(check.die),
    against: locale.units.percentage(check.chance),
    verdict: check.passed ? locale.checks.avoided : locale.checks.befell,
    terms: [termsText(locale, label, check.chanceTerms, 'percent')],
  };
}

function d20Parts(locale: Locale, label: string, check: D20Result, spell?: SpellFigures): CheckParts {
  const { checks, name, units } = locale;
  const die = detailed(String(check.die), check.took10 && checks.took10);
  const roll = `${sumText(die, units.number(check.bonus))} = ${units.number(check.die + check.bonus)}`;
  const bonus = termsText(locale, label, check.bonusTerms);
  if (opens(check)) return { roll, against: '', verdict: '', terms: [bonus] };
  // A target's concentration is on its own spell, not on the one that hit it.
  const against =
    check.id === 'attack' ? name.statistic('ac') : check.id === 'maneuver' ? name.statistic('cmd') : checks.dc;
  const dc = termsText(locale, against, check.dcTerms, 'plain', check.target ? undefined : spell?.effectiveLevel);
  return { roll, against: `${against} ${dc.total}`, verdict: verdictOf(locale, check), terms: [bonus, dc] };
}

export function checkText(locale: Locale, check: CheckResult, spell?: SpellFigures): CheckText {
  const label = dieLabel(locale, check);
  const parts = 'chance' in check ? d100Parts(locale, label, check) : d20Parts(locale, label, check, spell);
  const sum = spaced(parts.roll, parts.against && `${locale.checks.against} ${parts.against}`);
  // In French, "99, 6 %" would read as one number.
  const score = 'chance' in check ? sum : commas(parts.roll, parts.against);
  return {
    label,
    score,
    passed: check.passed,
    line: locale.units.labelled(label, commas(sum, parts.verdict)),
    ...parts,
  };
}

export function nextDieText(locale: Locale, next: NextDie<CheckResult>): string {
  const { checks, units } = locale;
  const needs = next.needs === undefined ? next.check && checks.hopeless : checks.needs(next.needs, next.sides);
  return units.labelled(
    dieLabel(locale, { ...next, ...next.check }),
    commas(checks.roll(next.count, next.sides), !opens(next.check) && needs),
  );
}
