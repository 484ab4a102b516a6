import type { Choice, ChoiceOdds, Choices, Plan } from '../../odds/result.ts';
import type { Result } from '../../rules/result/result.ts';
import type { Step } from '../../rules/schema/steps.ts';
import { capital, commas, detailed, present } from '../intl.ts';
import { percent } from '../percent.ts';
import { stepText } from '../steps.ts';
import type { Voice } from '../voice.ts';
import { refusedText } from './odds.ts';
import { type ChoicesText, MESSAGES, type OddsText } from './shapes.ts';

/** "wait 3 rounds, then 2 steps, taking 10" */
export function choiceText({ lang, steps, units }: Voice, { waitRounds, extend, take10 }: Choice): string {
  const words = MESSAGES[lang];
  const manner = commas(extend > 0 ? words.steps(extend) : words.plain, take10 && steps.details.take10);
  return waitRounds > 0 ? words.waitThen(units.duration(waitRounds), manner) : manner;
}

function fatigueText(voice: Voice, { fatigue, tiring, sleeplessNights, sleepDebt }: ChoiceOdds): string {
  return commas(
    fatigue === 0 ? '0' : detailed(voice.units.signed(fatigue), tiring !== '1' && percent(voice, tiring)),
    sleeplessNights > 0 && MESSAGES[voice.lang].sleepless(sleeplessNights, sleepDebt),
  );
}

export function choicesText(voice: Voice, { choices, sure }: Choices): ChoicesText {
  const words = MESSAGES[voice.lang];
  return {
    title: words.choices,
    columns: Object.values(words.columns),
    rows: choices.map((choice) => [
      capital(choiceText(voice, choice)),
      voice.units.duration(choice.rounds),
      percent(voice, choice.chance),
      percent(voice, choice.mishap),
      fatigueText(voice, choice),
    ]),
    sure: sure
      ? voice.units.labelled(words.sure, detailed(choiceText(voice, sure), voice.units.duration(sure.rounds)))
      : words.noSureWay,
  };
}

export function planText(voice: Voice, step: Step<'plan'>, result: Result & Partial<Plan>): OddsText {
  const { probability, first, choices = [], sure } = result;
  if (probability === undefined || !first) return refusedText(voice, step, result);
  const words = MESSAGES[voice.lang];
  const possible = probability !== '0';
  const rows = present([
    { label: words.chance, value: percent(voice, probability) },
    possible && { label: words.first, value: choiceText(voice, first) },
  ]);
  return {
    headline: stepText(voice, step),
    notes: present([result.optimal ? !possible && words.hopeless : words.narrower]),
    sections: [{ id: 'plan', title: '', rows }],
    ...(choices.length > 0 && { table: choicesText(voice, { choices, sure }) }),
  };
}
