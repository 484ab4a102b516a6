import type { CastingTime, Range, SavingThrow, SpellFacts } from '../../../src/engine/spell/spell.ts';
import { SAVES } from '../../../src/engine/vocabulary.ts';
import { ROUNDS_IN, SEE_DESCRIPTION, scaled, TIME_UNIT, tidy, withoutNotes } from './words.ts';

const FEET_IN_A_MILE = 5280;

export function parseCastingTime(printed: string): CastingTime {
  const text = withoutNotes(tidy(printed));
  const action = /^(?:1 )?(immediate|swift|standard|full-round) action$/.exec(text)?.[1];
  if (action) return { kind: action as 'standard' };
  const [, amount, unit = ''] = new RegExp(`^(\\d+) (?:full )?${TIME_UNIT}$`).exec(text) ?? [];
  const rounds = ROUNDS_IN[unit];
  return rounds ? { kind: 'long', rounds: Number(amount) * rounds } : SEE_DESCRIPTION;
}

export function parseRange(printed: string): Range {
  const text = withoutNotes(tidy(printed).replace(/\b(close|medium|long) \([^)]*\)/g, '$1'))
    .replace(/ \([^)]*only\)$/, '')
    // A caster is always within reach of their own spell.
    .replace(/^personal (?:or|and) (?=touch$|close$)|^up to /, '');
  if (/^(personal|touch|close|medium|long|unlimited)$/.test(text)) return { kind: text as 'touch' };
  const [, amount, unit, perLevel] = /^(\d+) (ft|mile)s?(\/level)?$/.exec(text) ?? [];
  if (!amount) return SEE_DESCRIPTION;
  const feet = Number(amount) * (unit === 'mile' ? FEET_IN_A_MILE : 1);
  return { kind: 'feet', feet: perLevel ? scaled(0, feet) : feet };
}

function parseOneSave(text: string): SavingThrow {
  const save = SAVES.find((name) => text.includes(name));
  const result = /negates|hal[fv]|partial|disbelie/.exec(text)?.[0];
  const flags = { ...(/harmles/.test(text) && { harmless: true }), ...(/object/.test(text) && { object: true }) };
  if (/^(none|no)\b/.test(text)) return { kind: 'none' };
  if (!save || !result) return { ...SEE_DESCRIPTION, ...(save && { save }), ...flags };
  const kind = result.startsWith('hal') ? 'half' : result === 'disbelie' ? 'disbelief' : (result as 'negates');
  return { kind, save, ...flags };
}

/** The parts of "A or B", "A and B" or "A; B", with what is between brackets left whole. */
function alternatives(text: string): string[] {
  return text.split(/(?:[,;]? (?:or|and) |[,;] )(?![^(]*\))/);
}

/** Of successive saves, or of several results of one save, the first. A choice between saves is no figure. */
export function parseSave(printed: string): SavingThrow {
  const first = withoutNotes(tidy(printed)).split(/,? then /)[0] ?? '';
  const printedChoices = alternatives(first);
  // After a creature's save, another for objects does not unsettle the first.
  const forCreatures = /^(will|fortitude|reflex)(?!.*object)/.test(printedChoices[0] ?? '');
  const choices = printedChoices.filter((choice) => !(forCreatures && choice.includes('(object)'))).map(parseOneSave);
  const saves = choices.filter((choice) => choice.kind !== 'none');
  const [one] = saves;
  if (!one) return { kind: 'none' };
  const sameSave = saves.every((choice) => !choice.save || choice.save === one.save);
  return {
    kind: sameSave && saves.length === choices.length ? one.kind : 'see-description',
    ...(sameSave && one.save && { save: one.save }),
    ...(one.harmless && { harmless: true }),
    ...(saves.some((choice) => choice.object) && { object: true }),
  };
}

export function parseResistance(printed: string): SpellFacts['resistance'] {
  const answers = alternatives(withoutNotes(tidy(printed)));
  if (answers.every((answer) => /^(no|none)\b/.test(answer))) return 'no';
  if (!answers.every((answer) => /^(then )?yes\b/.test(answer))) return 'see-description';
  return answers[0]?.includes('harmless') ? 'harmless' : 'yes';
}
