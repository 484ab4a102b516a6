import type { Scaled } from '../rules/spell/scaling.ts';
import type { Aim, CastingTime, Components, Duration, Range, SavingThrow } from '../rules/spell/spell.ts';
import { commas, detailed, lower, present, spaced } from './intl.ts';
import { scaledText, sumText } from './scaling.ts';
import type { Voice } from './voice.ts';

/** The lines of a spell's stat block, in words. */

const RANGE_FEET: Partial<Record<Range['kind'], Scaled>> = {
  close: { base: 25, gain: 5, every: 2 },
  medium: { base: 100, gain: 10 },
  long: { base: 400, gain: 40 },
};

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

export function priceText({ spells, units }: Voice, gp: number | 'see-description'): string {
  return gp === 'see-description' ? spells.seeDescription : units.gp(gp);
}

export function castingTimeText({ name, units }: Voice, time: CastingTime): string {
  return time.kind === 'long' ? units.duration(time.rounds) : lower(name.action(time.kind));
}

export function componentsText(voice: Voice, components: Components): string {
  const letters = voice.spells.components;
  const held = (kind: 'material' | 'focus', gp: Components['materialGp']): string | undefined => {
    const replaced = components.divineFocus === kind;
    if (!components[kind] && !replaced) return undefined;
    return detailed(replaced ? `${letters[kind]}/${letters.divineFocus}` : letters[kind], gp && priceText(voice, gp));
  };
  const spoken = components.verbalOrSomatic
    ? [voice.units.either([letters.verbal, letters.somatic])]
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

export function rangeText(voice: Voice, range: Range): string {
  const { spells, units } = voice;
  if (range.kind === 'see-description') return spells.seeDescription;
  if (range.kind === 'feet') return scaledText(voice, range.feet, units.distance);
  const feet = RANGE_FEET[range.kind];
  return detailed(spells.range[range.kind], feet && scaledText(voice, feet, units.distance));
}

export function aimText(voice: Voice, { subject, shape, count, feet, apartFeet, seeDescription }: Aim): string {
  const { spells, units } = voice;
  const forms = shape ? spells.shape[shape] : subject && spells.subject[subject];
  if (!forms) return spells.seeDescription;
  const noun = (amount: number): string => {
    const word = units.plural(amount, ...forms);
    return shape && feet ? spells.sized(word, scaledText(voice, feet, units.distance), MEASURED_BY[shape]) : word;
  };
  const counted =
    count === undefined || subject === 'you'
      ? noun(shape ? 1 : 2)
      : scaledText(voice, count, (amount) => spells.several(amount, noun(amount)));
  return detailed(
    commas(counted, apartFeet && spells.apart(units.distance(apartFeet))),
    (seeDescription || (shape && shape !== 'ray' && !feet)) && spells.seeDescription,
  );
}

function rolledTime({ units }: Voice, { count, sides, unitRounds }: NonNullable<Duration['dice']>): string {
  // Dice take a plural, so the unit's name is that of two of it.
  const unit = /^2 (\p{L}+)$/u.exec(units.duration(2 * unitRounds))?.[1];
  return `${count}d${sides} ${unit ?? `× ${units.duration(unitRounds)}`}`;
}

export function durationText(voice: Voice, duration: Duration): string {
  const { spells, units } = voice;
  const words = spells.duration;
  const { kind, dice, rounds, afterRounds } = duration;
  const rolled = dice && rolledTime(voice, dice);
  const length = sumText(rolled, rounds && scaledText(voice, rounds, units.duration));
  const text = {
    instantaneous: words.instantaneous,
    permanent: words.permanent,
    timed: length || spells.seeDescription,
    concentration: commas(
      words.concentration,
      length && `${words.upTo} ${length}`,
      afterRounds && `${words.afterwards} ${scaledText(voice, afterRounds, units.duration)}`,
    ),
    'see-description': spells.seeDescription,
  }[kind];
  return detailed(
    spaced(text, duration.untilDischarged && words.untilDischarged),
    duration.dismissible && words.dismissible,
  );
}

export function saveText({ name, spells }: Voice, { kind, save, harmless, object }: SavingThrow): string {
  const notes = present([harmless && spells.harmless, object && spells.object]);
  if (kind === 'see-description')
    return save ? detailed(name.save(save), spells.seeDescription, ...notes) : spells.seeDescription;
  return detailed(
    save && kind !== 'none' ? spells.saveWith(name.save(save), spells.save[kind]) : spells.save[kind],
    ...notes,
  );
}
