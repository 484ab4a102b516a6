import type { DiceFormula, Mechanics, Payload, SpellBonus, SpellDice } from '../../rules/spell/mechanics.ts';
import type { Scaled, Scaling } from '../../rules/spell/scaling.ts';
import type { BonusType, Name, Statistic } from '../../rules/vocabulary.ts';

export type MechanicsTable = Readonly<Record<string, Mechanics>>;
export type Versions = NonNullable<Mechanics['versions']>;
export type Version = Versions[string];
/** When a bonus applies. */
export type Situation = Pick<SpellBonus, 'when' | 'against'>;

export const MINUTE = 10;
export const HOUR = 600;
export const DAY = 14_400;

/** `gain` for each caster level. */
export function perLevel(max?: number, gain = 1): Scaling {
  return max === undefined ? { gain } : { gain, max };
}

/** One for every so many caster levels, and at least one. */
export function perLevels(every: number, max: number): Scaling {
  return { every, min: 1, max };
}

export function roll(count: Scaled, sides: number, plus?: Scaled): DiceFormula {
  return plus === undefined ? { count, sides } : { count, sides, plus };
}

export function flat(amount: Scaled): DiceFormula {
  return roll(0, 1, amount);
}

/** A number of minutes, in rounds. */
export function minutes(formula: DiceFormula): DiceFormula {
  return { ...formula, times: MINUTE };
}

/** One die for each caster level. */
export function diceByLevel(max: number, sides = 6): Payload {
  return { dice: roll(perLevel(max), sides) };
}

export function later(dice: SpellDice): SpellDice {
  return { ...dice, later: true };
}

export function healing(dice: DiceFormula): SpellDice {
  return { ...dice, heals: true };
}

export function bonus(
  to: Statistic | readonly Statistic[],
  type: BonusType,
  value: Scaled,
  situation: Situation = {},
): SpellBonus[] {
  const typed = type === 'untyped' ? {} : { type };
  return [to].flat().map((statistic) => ({ to: statistic, ...typed, value, ...situation }));
}

export function penalty(to: Statistic | readonly Statistic[], size: number, situation?: Situation): SpellBonus[] {
  return bonus(to, 'untyped', -size, situation);
}

/** A penalty of 1d6, and `plus`. */
export function rolledPenalty(to: Statistic, plus: Scaled = 0): SpellBonus {
  return { to, value: plus, dice: { count: 1, sides: 6 }, penalty: true };
}

export function gives(...bonuses: readonly SpellBonus[][]): Payload {
  return { bonuses: bonuses.flat() };
}

export function when(en: string, fr: string): Situation {
  return { when: { en, fr } };
}

export function version(en: string, fr: string, payload: Omit<Version, 'name'> = {}): Version {
  return { name: { en, fr }, ...payload };
}

/** Versions that differ by their dice. The first one's are also the spell's own. */
export function diceVersions(versions: Versions): Mechanics {
  const dice = Object.values(versions)[0]?.dice;
  return dice ? { dice, versions } : { versions };
}

export function counter(formula: DiceFormula & { readonly max?: number }, unit: Name): Mechanics {
  return { counter: { ...formula, unit } };
}

/** A spell and its mass or communal forms, which do the same to each creature. */
export function withForms(
  id: string,
  mechanics: Mechanics,
  ...forms: readonly ('mass' | 'communal')[]
): MechanicsTable {
  const shared = { family: id, ...mechanics };
  return Object.fromEntries([[id, mechanics], ...forms.map((form) => [`${form}-${id}`, shared])]);
}

export function strongerThan(family: string, strength = 1): Mechanics {
  return { family, strength };
}

/** The same entry for several spells. */
export function each(ids: readonly string[], mechanics: Mechanics): MechanicsTable {
  return Object.fromEntries(ids.map((id) => [id, mechanics]));
}

export const UNDISPELLABLE: Mechanics = { undispellable: true };
/** What an instantaneous spell leaves behind, until the table ends it. */
export const LINGERING: Mechanics = { rounds: 'permanent', ...UNDISPELLABLE };

/** Its stat block's duration concerns the casting or the caster, not the target. */
export const NO_TRACE: Mechanics = { leavesNothing: true };

/** It hampers, though its stat block shows neither damage nor a save. */
export const HOSTILE: Mechanics = { attack: true };
/** Casting it harms nobody: its save or its dice concern objects, onlookers or later attackers. */
export const PEACEFUL: Mechanics = { attack: false };
