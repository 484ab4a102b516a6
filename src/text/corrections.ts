import type { Rulings, Step } from '../engine/index.ts';
import { distractionDetails, tallied } from './cast-details.ts';
import { commas, lower, type Maybe } from './intl.ts';
import type { Locale } from './locale.ts';

/** What the table changes by hand, as a journal line's details. */

/** A field that was left out is unchanged, while `false` and 0 are news. */
function given<Value>(value: Value | undefined, text: (value: Value) => string): Maybe {
  return value !== undefined && text(value);
}

function figure({ units }: Locale, label: string, value: number | undefined): Maybe {
  return given(value, (amount) => `${lower(label)} ${units.number(amount)}`);
}

export function situationDetails(locale: Locale, step: Step<'set'>): Maybe[] {
  const {
    name,
    spells,
    status,
    steps: { details },
    units,
  } = locale;
  const listed = (label: string, items: readonly string[]): string =>
    units.labelled(lower(label), units.list(items.map(lower)) || details.none);
  return [
    given(step.conditions, (ids) => listed(spells.rows.conditions, ids.map(name.condition))),
    given(step.missing, (ids) => listed(status.rows.missing, ids.map(name.component))),
    given(step.threatened, details.threatened),
    given(step.distractions, (all) => listed(status.rows.distractions, distractionDetails(locale, all))),
    figure(locale, status.rows.negativeLevels, step.negativeLevels),
    given(step.spellbook, details.spellbook),
    given(step.dead, details.dead),
    given(step.deathEffect, details.deathEffect),
    given(step.body, (body) => details.body[body]),
    given(step.willing, details.willing),
    given(step.soulTrapped, details.soulTrapped),
  ];
}

export function correctionDetails(locale: Locale, step: Step<'correct'>): Maybe[] {
  const {
    name,
    results,
    status,
    steps: { details },
    units,
  } = locale;
  return [
    figure(locale, status.rows.fatigue, step.fatigue),
    figure(locale, status.rows.sleepDebt, step.sleepDebt),
    figure(locale, details.permanentLevels, step.permanentNegativeLevels),
    figure(locale, details.conDrain, step.conDrain),
    given(step.bondedObject, (ready) =>
      units.labelled(lower(name.component('bonded-object')), status.bondedObject[ready ? 'ready' : 'used']),
    ),
    step.as && details.as(name.class(step.as)),
    given(step.yesterday, (all) =>
      details.yesterday(units.list(tallied(all.map(({ spell }) => name.spell(spell)))) || details.none),
    ),
    ...(step.slots ?? []).map(({ level, special = false, spent }) =>
      details.spent(results.cost.slots(spent, level, special)),
    ),
    ...(step.items ?? []).map(({ item, left }) => units.labelled(name.item(item, step.who), status.uses(left, null))),
  ];
}

export function rulesDetails({ name, spells, units }: Locale, step: Step<'rules'>): Maybe[] {
  const valueText = (value: Rulings[keyof Rulings]): string => {
    if (typeof value === 'boolean') return value ? spells.yes : spells.no;
    if (typeof value === 'string') return lower(name.pearlRuling(value));
    return [value].flat().map(units.number).join(' / ');
  };
  const rulings = Object.entries(step.rulings ?? {}).map(([key, value]) =>
    given(value, () => units.labelled(lower(name.ruling(key)), valueText(value))),
  );
  return [step.rules && lower(name.ruleSet(step.rules)), commas(...rulings)];
}
