import type { NextDie } from '../dice/roller.ts';
import type { CheckResult, D20Result, SpellFigures } from '../rules/result/result.ts';
import { capital, commas, detailed, lower, spaced } from './intl.ts';
import type { CheckText } from './shapes.ts';
import { termsText } from './terms.ts';
import type { Voice } from './voice.ts';

function dieLabel({ name }: Voice, die: Pick<CheckResult, 'id' | 'target' | 'spell'>): string {
  const distraction = name.distraction(die.id);
  const about = [die.target && name.creature(die.target), die.spell && name.spell(die.spell)];
  return distraction === die.id
    ? detailed(capital(name.check(die.id)), ...about)
    : detailed(name.statistic('concentration'), lower(distraction), ...about);
}

function verdictOf({ checks }: Voice, { id, die, bonus, dc, passed }: D20Result): string {
  const margin = dc - die - bonus;
  const verdict = passed ? checks.passed : checks.failed;
  if (passed !== margin <= 0) return detailed(verdict, (die === 1 || die === 20) && checks.natural(die));
  return spaced(verdict, id === 'casting' && !passed && checks.by(margin));
}

export function checkText(voice: Voice, check: CheckResult, spell?: SpellFigures): CheckText {
  const { checks, units } = voice;
  const label = dieLabel(voice, check);
  const parts =
    'chance' in check
      ? {
          roll: String(check.die),
          against: units.percentage(check.chance),
          verdict: check.passed ? checks.avoided : checks.befell,
          terms: [termsText(voice, label, check.chanceTerms, 'percent')],
        }
      : {
          roll: `${detailed(String(check.die), check.took10 && checks.took10)} ${check.bonus < 0 ? '−' : '+'} ${Math.abs(check.bonus)} = ${units.number(check.die + check.bonus)}`,
          against: `${checks.dc} ${units.number(check.dc)}`,
          verdict: verdictOf(voice, check),
          terms: [
            termsText(voice, label, check.bonusTerms),
            termsText(voice, checks.dc, check.dcTerms, 'plain', spell?.effectiveLevel),
          ],
        };
  const line = units.labelled(label, `${parts.roll} ${checks.against} ${parts.against}, ${parts.verdict}`);
  return { label, passed: check.passed, line, ...parts };
}

export function nextDieText(voice: Voice, next: NextDie<CheckResult>): string {
  const { checks, units } = voice;
  const needs = next.needs === undefined ? next.check && checks.hopeless : checks.needs(next.needs, next.sides);
  return units.labelled(
    dieLabel(voice, { ...next, ...next.check }),
    commas(checks.roll(next.count, next.sides), needs),
  );
}
