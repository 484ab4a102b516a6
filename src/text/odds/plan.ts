import type { Choice, ChoiceOdds, Choices, Plan, Result, Step } from '../../engine/index.ts';
import { capital, commas, detailed, present } from '../intl.ts';
import type { Locale } from '../locale.ts';
import { percent } from '../percent.ts';
import { stepText } from '../steps.ts';
import { refusedText } from './odds.ts';
import type { ChoicesText, OddsText } from './shapes.ts';

/** "wait 3 rounds, then 2 steps, taking 10" */
export function choiceText({ odds: words, steps, units }: Locale, { waitRounds, extend, take10 }: Choice): string {
  const how = commas(extend > 0 ? words.steps(extend) : words.plain, take10 && steps.details.take10);
  return waitRounds > 0 ? words.waitThen(units.duration(waitRounds), how) : how;
}

function fatigueText(locale: Locale, { fatigue, tiring, sleeplessNights, sleepDebt }: ChoiceOdds): string {
  return commas(
    fatigue === 0 ? '0' : detailed(locale.units.signed(fatigue), tiring !== '1' && percent(locale, tiring)),
    sleeplessNights > 0 && locale.odds.sleepless(sleeplessNights, sleepDebt),
  );
}

export function choicesText(locale: Locale, { choices, sure }: Choices): ChoicesText {
  const words = locale.odds;
  return {
    title: words.choices,
    columns: Object.values(words.columns),
    rows: choices.map((choice) => [
      capital(choiceText(locale, choice)),
      locale.units.duration(choice.rounds),
      percent(locale, choice.chance),
      percent(locale, choice.mishap),
      fatigueText(locale, choice),
    ]),
    sure: sure
      ? locale.units.labelled(words.sure, detailed(choiceText(locale, sure), locale.units.duration(sure.rounds)))
      : words.noSureWay,
  };
}

export function planText(locale: Locale, step: Step<'plan'>, result: Result & Partial<Plan>): OddsText {
  const { probability, first, choices = [], sure } = result;
  if (probability === undefined || !first) return refusedText(locale, step, result);
  const words = locale.odds;
  const possible = probability !== '0';
  const rows = present([
    { label: words.chance, value: percent(locale, probability) },
    possible && { label: words.first, value: choiceText(locale, first) },
  ]);
  return {
    headline: stepText(locale, step),
    notes: present([result.optimal ? !possible && words.hopeless : words.narrower]),
    sections: [{ id: 'plan', title: '', rows }],
    ...(choices.length > 0 && { table: choicesText(locale, { choices, sure }) }),
  };
}
