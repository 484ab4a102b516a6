import type { Amount, Assumption, Condition, Obstacle, Result } from '../engine/index.ts';
import { amountsText } from './amounts.ts';
import { lastingConditions } from './conditions.ts';
import { commas, detailed, lower, type Maybe } from './intl.ts';
import type { Locale } from './locale.ts';
import { traitsText } from './operations.ts';
import { groupBy } from './rows.ts';
import type { TargetRow } from './shapes.ts';

/** What a step did to each creature, and what it had to assume. */

/** What a dispel did to a target says more than that it was affected. */
function dispelledOn(
  { name, results, units }: Locale,
  { happenings = [], checks }: Result,
  id: string,
): string | false {
  const ended = happenings.flatMap((one) => {
    const isDispelled = one.kind === 'effect-ended' && (one.cause === 'dispelled' || one.cause === 'opposed');
    return isDispelled && 'who' in one.on && one.on.who === id ? [name.source(one.source)] : [];
  });
  if (ended.length > 0) return results.loses(units.list(ended));
  return checks.some((check) => check.id === 'dispel') && results.losesNothing;
}

/** Why a spell does nothing to a target: "not a valid target (not humanoid)". */
export function obstacleText(locale: Locale, outcome: 'invalid' | 'immune', obstacle: Obstacle): string {
  const { name, targets } = locale;
  if ('source' in obstacle)
    return obstacle.cause === 'ward'
      ? targets.wardedBy(name.source(obstacle.source))
      : targets.immuneTo(lower(name.immunity(obstacle.source)));
  return detailed(
    lower(outcome === 'immune' ? name.operation(outcome) : name.targetOutcome(outcome)),
    'traits' in obstacle
      ? traitsText(locale, obstacle.traits, obstacle.cause === 'is')
      : targets.obstacles[obstacle.cause],
  );
}

/** "paralyzed, 6 rounds" */
function gainedBy(locale: Locale, { happenings = [] }: Result, id: string): Maybe[] {
  const { name, targets, units } = locale;
  const listed = (conditions: readonly Condition[]): string =>
    units.list(conditions.map((one) => lower(name.condition(one))));
  return happenings.map((one): Maybe => {
    if (one.kind === 'died') return one.who === id && targets.dead;
    if (one.kind === 'conditions-began') return one.who === id && listed(one.conditions);
    if (one.kind !== 'effect-began' || !one.conditions || !('who' in one.on) || one.on.who !== id) return false;
    const { rounds, endsEarly = [] } = one;
    const parts = [...endsEarly, { conditions: lastingConditions(one), rounds }].filter(
      (part) => part.conditions.length > 0,
    );
    return parts
      .map((part) => commas(listed(part.conditions), part.rounds && units.duration(part.rounds)))
      .join(units.semicolon);
  });
}

function dealtText(locale: Locale, amounts: readonly Amount[]): string {
  const hp = amounts.findLast((amount) => amount.hp)?.hp;
  return commas(amountsText(locale, amounts), hp && locale.targets.hpLeft(hp.current, hp.max));
}

/** A row for each target, after one for each running spell that acted on a creature by itself. */
export function targetRows(locale: Locale, result: Result): TargetRow[] {
  const { amounts = [] } = result;
  const { name, results } = locale;
  const outcomes = new Map(Object.entries(result.targets ?? {}));
  const obstacles = new Map(Object.entries(result.obstacles ?? {}));
  const direct = amounts.filter(({ source }) => source === undefined);
  const rows = [...new Set([...outcomes.keys(), ...direct.map(({ target }) => target)])].map((id) => {
    const dealt = dealtText(
      locale,
      direct.filter(({ target }) => target === id),
    );
    if (id === undefined) return { label: results.amounts.roll, value: dealt };
    const [outcome, obstacle] = [outcomes.get(id), obstacles.get(id)];
    const befell = commas(
      outcome === 'affected' && dispelledOn(locale, result, id),
      dealt,
      ...gainedBy(locale, result, id),
    );
    // What befell a target already says that it is affected.
    const fate =
      obstacle && (outcome === 'invalid' || outcome === 'immune')
        ? obstacleText(locale, outcome, obstacle)
        : outcome && !(outcome === 'affected' && befell) && lower(name.targetOutcome(outcome));
    return { id, label: name.creature(id), value: commas(fate, befell) };
  });
  const later = groupBy(
    amounts.filter(({ source }) => source !== undefined),
    ({ target, source }) => `${target} ${source}`,
  ).map((own) => ({
    label: detailed(name.creature(own[0].target ?? ''), name.source(own[0].source ?? '')),
    value: dealtText(locale, own),
  }));
  return [...later, ...rows];
}

/** One sentence for all the creatures of which the same things were assumed. */
export function assumedLines(locale: Locale, assumed: readonly Assumption[] = []): string[] {
  const { name, targets, units } = locale;
  const factText = ({ fact, traits = [] }: Assumption): string =>
    fact === 'is' || fact === 'is-not' ? traitsText(locale, traits, fact === 'is') : targets.assumptions[fact];
  const each = groupBy(assumed, ({ who }) => who).map((own) => ({
    who: name.creature(own[0].who),
    facts: commas(...new Set(own.map(factText))),
  }));
  return groupBy(each, ({ facts }) => facts).map((same) =>
    targets.assumed(units.list(same.map(({ who }) => who)), same[0].facts),
  );
}
