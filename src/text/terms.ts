import { counts, type Origin, type Term, total } from '../rules/result/terms.ts';
import type { Bonus } from '../rules/state/effect.ts';
import type { BonusType } from '../rules/vocabulary.ts';
import { detailed, lower, spaced } from './intl.ts';
import { say } from './messages.ts';
import type { TermsText } from './shapes.ts';
import type { Voice } from './voice.ts';

/** A bonus is `signed`; a DC or a caster level is `plain`; a chance of failure is a `percent`. */
export type TermStyle = 'signed' | 'plain' | 'percent';

function originName({ checks, name }: Voice, origin: Origin): string {
  return say(checks.reasons, 'reason', origin, name);
}

function typeName({ name }: Voice, type: BonusType | undefined): string | undefined {
  return type && type !== 'untyped' ? lower(name.bonusType(type)) : undefined;
}

function valueText({ units }: Voice, value: number, style: TermStyle, signed: boolean): string {
  if (style === 'percent') return `${signed && value >= 0 ? '+' : ''}${units.percentage(value)}`;
  return signed ? units.signed(value) : units.number(value);
}

/** With the spell's `effectiveLevel`, a multiple of it reads "effective level 3 × 5" instead of "effective level 15". */
export function termsText(
  voice: Voice,
  label: string,
  terms: readonly Term[],
  style: TermStyle = 'signed',
  effectiveLevel?: number,
): TermsText {
  const termText = (term: Term, leads = false): string => {
    const signed = !leads || (style === 'signed' && term.reason !== 'caster-level' && term.reason !== 'class-level');
    const times = term.reason === 'effective-level' && effectiveLevel ? term.value / effectiveLevel : 1;
    const value = spaced(
      valueText(voice, times > 1 ? term.value / times : term.value, style, signed),
      times > 1 && `× ${times}`,
    );
    return detailed(`${originName(voice, term)} ${value}`, typeName(voice, term.type));
  };
  const sum = valueText(voice, total(terms), style, style === 'signed');
  const parts = terms.filter(counts).map((term, place) => termText(term, place === 0));
  const apart = terms
    .filter((term) => !counts(term))
    .map((term) => {
      const { beatenBy, reason, source } = term;
      const when = voice.units.typeset(term.when?.[voice.lang] ?? '');
      if (!beatenBy) return voice.checks.conditional(termText(term), when);
      const text = spaced(termText(term), when);
      const itself = beatenBy.reason === reason && beatenBy.source === source;
      return itself ? voice.checks.repeated(text) : voice.checks.beaten(text, originName(voice, beatenBy));
    });
  return { label, total: sum, parts, apart, line: spaced(label, sum, parts.length > 0 && `= ${parts.join(', ')}`) };
}

/** "Will +1 (morale) against fear", where `value` is already in words. */
export function bonusText(
  voice: Voice,
  { to, type, when }: Pick<Bonus, 'to' | 'when'> & { type?: BonusType },
  value: string,
): string {
  return spaced(
    detailed(`${voice.name.statistic(to)} ${value}`, typeName(voice, type)),
    when && voice.units.typeset(when[voice.lang]),
  );
}
