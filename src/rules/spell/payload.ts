import type { Metamagic } from '../data/types.ts';
import type { Payload, SpellDice } from './mechanics.ts';
import { atCasterLevel } from './scaling.ts';
import type { Spell } from './spell.ts';

const NOTHING: Payload = {};

/** The version asked for, else the first; none if the spell has no listed versions and none is asked. */
export function versionOf(spell: Spell, asked: string | undefined): string | undefined {
  const versions = spell.mechanics?.versions;
  return asked ?? (versions && Object.keys(versions)[0]);
}

/** What the spell does to an ordinary target. */
export function payloadOf(spell: Spell, asked: string | undefined): Payload {
  const { mechanics } = spell;
  if (!mechanics?.versions) return mechanics ?? NOTHING;
  return { ...mechanics, ...mechanics.versions[versionOf(spell, asked) ?? ''] };
}

/** The dice of so many strikes together, with Intensified Spell's higher cap. */
export function diceAt(
  dice: SpellDice,
  casterLevel: number,
  feats: readonly Metamagic[],
  strikes: number,
): { count: number; plus: number } {
  let { count } = dice;
  const raised = feats.reduce((sum, feat) => sum + (feat.diceCap ?? 0), 0);
  if (raised > 0 && !dice.heals && typeof count === 'object' && count.max !== undefined) {
    count = { ...count, max: count.max + Math.floor(raised / (count.every ?? 1)) * (count.gain ?? 1) };
  }
  return {
    count: atCasterLevel(count, casterLevel) * strikes,
    plus: atCasterLevel(dice.plus ?? 0, casterLevel) * strikes,
  };
}

export function damageText(dice: SpellDice, casterLevel: number, feats: readonly Metamagic[], strikes: number): string {
  const { count, plus } = diceAt(dice, casterLevel, feats, strikes);
  if (count === 0) return `${plus}`;
  return `${count}d${dice.sides}${plus > 0 ? '+' : ''}${plus === 0 ? '' : plus}`;
}
