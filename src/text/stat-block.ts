import {
  type Aim,
  type CastingTime,
  type Components,
  type Duration,
  RANGE_FEET,
  type Range,
  type SavingThrow,
} from '../engine/index.ts';
import { commas, detailed, lower, present, spaced } from './intl.ts';
import type { Locale } from './locale.ts';
import { scaledText, sumText } from './scaling.ts';

/** The lines of a spell's stat block, in words. */

const MEASURED_BY = {
  burst: 'radius',
  emanation: 'radius',
  spread: 'radius',
  radius: 'radius',
  cylinder: 'radius',
  cube: 'side',
  square: 'side',
  cone: 'length',
  line: 'length',
  ray: 'length',
  wall: 'length',
} as const;

export function priceText({ spells, units }: Locale, gp: number | 'see-description'): string {
  return gp === 'see-description' ? spells.seeDescription : units.gp(gp);
}

export function castingTimeText({ name, units }: Locale, time: CastingTime): string {
  return time.kind === 'long' ? units.duration(time.rounds) : lower(name.action(time.kind));
}

export function componentsText(locale: Locale, components: Components): string {
  const letters = locale.spells.components;
  const held = (kind: 'material' | 'focus', gp: Components['materialGp']): string | undefined => {
    const replaced = components.divineFocus === kind;
    if (!components[kind] && !replaced) return undefined;
    return detailed(replaced ? `${letters[kind]}/${letters.divineFocus}` : letters[kind], gp && priceText(locale, gp));
  };
  const spoken = components.verbalOrSomatic
    ? [locale.units.either([letters.verbal, letters.somatic])]
    : [components.verbal && letters.verbal, components.somatic && letters.somatic];
  return (
    commas(
      ...spoken,
      held('material', components.materialGp),
      held('focus', components.focusGp),
      components.divineFocus === true && letters.divineFocus,
    ) || '—'
  );
}

export function rangeText(locale: Locale, range: Range): string {
  const { spells, units } = locale;
  if (range.kind === 'see-description') return spells.seeDescription;
  if (range.kind === 'feet') return scaledText(locale, range.feet, units.distance);
  const feet = RANGE_FEET[range.kind];
  return detailed(spells.range[range.kind], feet && scaledText(locale, feet, units.distance));
}

export function aimText(locale: Locale, { subject, shape, count, feet, apartFeet, seeDescription }: Aim): string {
  const { spells, units } = locale;
  const forms = shape ? spells.shape[shape] : subject && spells.subject[subject];
  if (!forms) return spells.seeDescription;
  const noun = (amount: number): string => {
    const word = units.plural(amount, ...forms);
    return shape && feet ? spells.sized(word, scaledText(locale, feet, units.distance), MEASURED_BY[shape]) : word;
  };
  const counted =
    count === undefined || subject === 'you'
      ? noun(shape ? 1 : 2)
      : scaledText(locale, count, (amount) => spells.several(amount, noun(amount)));
  return detailed(
    commas(counted, apartFeet && spells.apart(units.distance(apartFeet))),
    (seeDescription || (shape && shape !== 'ray' && !feet)) && spells.seeDescription,
  );
}

function rolledTime({ units }: Locale, { count, sides, unitRounds }: NonNullable<Duration['dice']>): string {
  // Dice take a plural, so the unit's name is that of two of it.
  const unit = /^2 (\p{L}+)$/u.exec(units.duration(2 * unitRounds))?.[1];
  return `${count}d${sides} ${unit ?? `× ${units.duration(unitRounds)}`}`;
}

export function durationText(locale: Locale, duration: Duration): string {
  const { spells, units } = locale;
  const words = spells.duration;
  const { kind, dice, rounds, afterRounds } = duration;
  const rolled = dice && rolledTime(locale, dice);
  const length = sumText(rolled, rounds && scaledText(locale, rounds, units.duration));
  const text = {
    instantaneous: words.instantaneous,
    permanent: words.permanent,
    timed: length || spells.seeDescription,
    concentration: commas(
      words.concentration,
      length && `${words.upTo} ${length}`,
      afterRounds && `${words.afterwards} ${scaledText(locale, afterRounds, units.duration)}`,
    ),
    'see-description': spells.seeDescription,
  }[kind];
  return detailed(
    spaced(text, duration.untilDischarged && words.untilDischarged),
    duration.dismissible && words.dismissible,
  );
}

export function saveText({ name, spells }: Locale, { kind, save, harmless, object }: SavingThrow): string {
  const notes = present([harmless && spells.harmless, object && spells.object]);
  if (kind === 'see-description')
    return save ? detailed(name.save(save), spells.seeDescription, ...notes) : spells.seeDescription;
  return detailed(
    save && kind !== 'none' ? spells.saveWith(name.save(save), spells.save[kind]) : spells.save[kind],
    ...notes,
  );
}
