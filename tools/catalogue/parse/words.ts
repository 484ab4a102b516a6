import type { Scaled } from '../../../src/engine/spell/scaling.ts';

export const SEE_DESCRIPTION = { kind: 'see-description' } as const;

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Lower case, with digits for numbers, and one spelling of "feet" and of "per level". */
export function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/[‐-―]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(new RegExp(`\\b(${NUMBERS.join('|')})\\b`, 'g'), (word) => String(NUMBERS.indexOf(word)))
    .replace(/(\d),(\d{3})/g, '$1$2')
    .replace(/(\d)[ -]*(?:ft\b\.?|feet\b|foot\b)/g, '$1 ft')
    .replace(/(?: per | for every | every | ?\/ ?)(?:every )?(\d+ )?(?:caster )?(?:levels?|lvl|leve)\b/g, '/$1level')
    .trim();
}

const NOTE = /(?:[;,] ?| and | but )?(?:special,? )?\bsee (?:[ty]ext|below|description|curse text)(?: for [a-z ]+)?/g;

/** A "see text" after a figure does not take the figure away. As an alternative ("or see text"), it does. */
export function withoutNotes(text: string): string {
  return text
    .replace(/\bor see (text|below)/, 'or other')
    .replace(NOTE, '')
    .replace(/\(\s*(and)?\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[\s;,.]+$/, '')
    .trim();
}

export const ROUNDS_IN: Readonly<Record<string, number>> = {
  round: 1,
  min: 10,
  minute: 10,
  hour: 600,
  day: 14_400,
  week: 100_800,
};
export const TIME_UNIT = '(round|minute|min|hour|day|week)s?\\.?';

/** `base`, plus `gain` for every so many levels, in its shortest form. */
export function scaled(base: number, gain: number, every = 1, max?: number): Scaled {
  if (gain === 0) return base;
  return { ...(base > 0 && { base }), ...(gain !== 1 && { gain }), ...(every > 1 && { every }), ...(max && { max }) };
}
