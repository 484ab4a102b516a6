import { TYPE_TRAITS } from '../data/creature-types.ts';
import { fold } from '../fold.ts';
import type { Sheet } from '../schema/sheet.ts';
import { ALIGNMENTS, type Alignment, CREATURE_TYPES, SIZES } from '../vocabulary.ts';

/** What a sheet says that a creature is. A fact that it does not give is `undefined`, and never guessed (E1). */

/** Each axis by its initial or its word, in English or in French. */
const ALIGNED: Readonly<Record<Alignment | 'neutral', RegExp>> = {
  lawful: /^l[gbnem]$|\b(lawful|loyal)/,
  chaotic: /^c[gbnem]$|\bchaoti/,
  good: /^[lnc][gb]$|\b(good|bon)/,
  evil: /^[lnc][em]$|\b(evil|mauvais)/,
  neutral: /^(t?n|nn|ns)$|\bneutr/,
};

function isAligned({ alignment, subtypes }: Sheet, axis: Alignment): boolean | undefined {
  if (subtypes?.includes(axis)) return true;
  const written = fold(alignment ?? '');
  return Object.values(ALIGNED).some((pattern) => pattern.test(written)) ? ALIGNED[axis].test(written) : undefined;
}

export function typeOf({ type, undead }: Sheet): string | undefined {
  return undead ? 'undead' : type;
}

export function isUnliving(sheet: Sheet): boolean {
  return typeOf(sheet) === 'undead' || sheet.type === 'construct';
}

const among = (words: readonly string[], word: string): boolean => words.includes(word);

/** `trait` is a type, a subtype, an alignment, a size, `living` or `mindless`. */
export function hasTrait(sheet: Sheet, trait: string): boolean | undefined {
  const type = typeOf(sheet);
  if (among(ALIGNMENTS, trait)) return isAligned(sheet, trait as Alignment);
  if (among(SIZES, trait)) return sheet.size && sheet.size === trait;
  if (trait === 'undead' && sheet.undead === false && type === undefined) return false;
  if (among(CREATURE_TYPES, trait)) return type === undefined ? undefined : type === trait;
  if (trait === 'living') return type === undefined ? undefined : !isUnliving(sheet);
  if (trait === 'mindless')
    return sheet.abilities?.int === 0 || (sheet.abilities?.int === undefined && (type === 'ooze' || type === 'vermin'));
  return sheet.subtypes?.includes(trait) ?? (type === undefined ? undefined : false);
}

/** Its own, and those of its type and subtypes. */
export function innate(sheet: Sheet, list: 'immune' | 'vulnerable'): ReadonlySet<string> {
  const kinds = [typeOf(sheet) ?? '', ...(sheet.subtypes ?? [])].filter((kind) => Object.hasOwn(TYPE_TRAITS, kind));
  const mindless = list === 'immune' && hasTrait(sheet, 'mindless') ? ['mind-affecting'] : [];
  return new Set([...(sheet[list] ?? []), ...kinds.flatMap((kind) => TYPE_TRAITS[kind]?.[list] ?? []), ...mindless]);
}

/** With no class and no `hitDice`, no limit of Hit Dice is held against it. */
export function hasHitDice({ hitDice, classes }: Sheet): boolean {
  return hitDice !== undefined || Boolean(classes?.length);
}

const SIZE_MODIFIERS = [8, 4, 2, 1, 0, -1, -2, -4, -8];

export function sizeModifier(size: Sheet['size'] = 'medium'): number {
  return SIZE_MODIFIERS[(SIZES as readonly string[]).indexOf(size)] ?? 0;
}
