import type { Sheet } from '../schema/sheet.ts';
import type { Ability } from '../vocabulary.ts';

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** Without effects or drain: the score that gives slots and access to spells. */
export function baseScore(sheet: Sheet, ability: Ability): number {
  return sheet.abilities?.[ability] ?? 10;
}

export function hitDiceOf(sheet: Sheet): number {
  return (
    sheet.hitDice ??
    Math.max(
      1,
      (sheet.classes ?? []).reduce((sum, entry) => sum + entry.level, 0),
    )
  );
}

export function bonusSpells(modifier: number, spellLevel: number): number {
  return spellLevel === 0 || modifier < spellLevel ? 0 : Math.floor((modifier - spellLevel) / 4) + 1;
}
