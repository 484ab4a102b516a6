import type { Happening, Outcome, Result } from '../rules/result/result.ts';
import type { CounterOption } from '../rules/result/status.ts';
import type { Step } from '../rules/schema/steps.ts';
import { checkText, nextDieText } from './checks.ts';
import { costLines, figureRows, figureTerms, targetRows } from './figures.ts';
import { commas, detailed, lower, present } from './intl.ts';
import { copyDetails } from './manner.ts';
import { say } from './messages.ts';
import type { ResultText, Row, Tone } from './shapes.ts';
import { stepText } from './steps.ts';
import type { Voice } from './voice.ts';

const TONES: Record<Outcome, Tone> = {
  cast: 'good',
  passed: 'good',
  forgotten: 'warning',
  fizzled: 'warning',
  refused: 'warning',
  disrupted: 'bad',
  spoiled: 'bad',
  strained: 'bad',
  mishap: 'bad',
  countered: 'bad',
  wasted: 'bad',
  failed: 'bad',
  begun: 'neutral',
  done: 'neutral',
  'needs-die': 'neutral',
};

export function happeningText({ name, results }: Voice, happening: Happening): string {
  return say(results.happenings, 'kind', happening, name);
}

function actorOf(step: Step, result: Result): string | undefined {
  const { who } = 'of' in step ? step.of : { who: undefined, ...step };
  return result.who ?? (typeof who === 'string' ? who : undefined);
}

/** What the outcome is about: a spell where there is one, or else the step. */
function subjectOf(voice: Voice, step: Step, result: Result): string {
  const { name, results } = voice;
  const who = actorOf(step, result);
  const isCasting = step.do === 'cast' || step.do === 'begin' || step.do === 'counter';
  const spell = isCasting ? step.spell : step.do !== 'identify' && result.spell?.id;
  if (!spell && result.outcome !== 'refused') return stepText(voice, step);
  const what = spell ? name.spell(spell) : lower(name.stepKind(step.do));
  return detailed(step.do === 'counter' ? results.counterspell(what) : what, who && name.creature(who));
}

function meaningOf({ results }: Voice, { cause, checks, outcome }: Result): string | undefined {
  if (cause) return results.cause[cause];
  // A scroll or a wand can fizzle too, but not by the casting check's margin.
  const byItem = outcome === 'fizzled' && !checks.some(({ id }) => id === 'casting');
  return byItem ? results.notActivated : results.meaning[outcome];
}

function repeatedText(voice: Voice, step: Step, result: Result, casts: readonly Result[]): ResultText {
  const { results, units } = voice;
  const cast = casts.filter((one) => one.outcome === 'cast').length;
  const outcome = results.castOf(cast, step.do === 'cast' ? (step.times ?? casts.length) : casts.length);
  const amount = casts.find((one) => one.amounts?.length)?.amounts?.[0];
  return {
    outcome,
    headline: units.labelled(outcome, subjectOf(voice, step, result)),
    tone: cast === casts.length ? 'good' : cast === 0 ? 'bad' : 'warning',
    notes: [],
    figures: [],
    checks: [],
    targets: [],
    cost: [],
    happenings: [],
    terms: [],
    casts: casts.map((one) => resultText(voice, step, one)),
    ...(amount &&
      result.total !== undefined && {
        total: results.amounts.inAll(results.amounts.total(result.total, amount.heals)),
      }),
  };
}

export function resultText(voice: Voice, step: Step, result: Result): ResultText {
  if (result.casts?.length) return repeatedText(voice, step, result, result.casts);
  const { help, name, results, units } = voice;
  const { spell, mishap } = result;
  const who = actorOf(step, result);
  const outcome = name.outcome(result.outcome);
  const wonCounter = step.do === 'counter' && result.outcome === 'countered';
  const checks = result.checks.map((check) => checkText(voice, check, spell));
  return {
    outcome,
    headline:
      result.outcome === 'done' ? stepText(voice, step) : units.labelled(outcome, subjectOf(voice, step, result)),
    tone: wonCounter ? 'good' : TONES[result.outcome],
    notes: present([
      result.refusal && say(voice.refusals, 'reason', result.refusal, name),
      result.next && nextDieText(voice, result.next),
      meaningOf(voice, result),
      wonCounter && results.enemyCountered,
      result.winner && results.winner(name.creature(result.winner)),
      result.provokes && results.provokes,
    ]),
    figures: spell ? figureRows(voice, spell, who) : [],
    checks,
    targets: targetRows(voice, result),
    cost: costLines(voice, result.cost ?? {}, who),
    ...(mishap && {
      mishap: { label: detailed(name.mishap(mishap.id), mishap.damage), value: help.mishap[mishap.id] },
    }),
    happenings: (result.happenings ?? []).map((happening) => happeningText(voice, happening)),
    terms: [...checks.flatMap((check) => check.terms), ...(spell ? figureTerms(voice, spell) : [])],
    casts: [],
  };
}

export function counterOptionRow(voice: Voice, option: CounterOption): Row {
  const {
    name,
    results: { counters },
    steps,
    units,
  } = voice;
  return {
    label: detailed(name.spell(option.spell), name.class(option.as).toLowerCase()),
    value: commas(
      counters.how[option.how],
      option.needsIdentify ? counters.needsIdentify : counters.noIdentify,
      option.rangeFeet && counters.range(units.distance(option.rangeFeet)),
      ...copyDetails(voice, option),
      option.sacrifice && steps.details.sacrifice(name.spell(option.sacrifice)),
      option.bondedObject && lower(name.component('bonded-object')),
    ),
  };
}
