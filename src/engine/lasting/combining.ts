import { bonusesOf } from '../effects/bonus.ts';
import { lastOf, ofKind } from '../effects/common.ts';
import { spellResistanceOf } from '../effects/spell-resistance.ts';
import type { Effect } from '../state/effect.ts';

export interface Suppression {
  readonly by: Effect;
  readonly why: 'stronger' | 'later' | 'moot';
}

function magnitude(effect: Effect): number {
  return bonusesOf(effect).reduce((sum, bonus) => sum + Math.abs(bonus.value), spellResistanceOf(effect));
}

/** Of one family, oldest first: the strongest form, in its latest version, at its greatest power. */
function leaderOf(family: readonly Effect[]): Effect {
  const strength = Math.max(...family.map((effect) => effect.strength ?? 0));
  const strongest = family.filter((effect) => (effect.strength ?? 0) === strength);
  const version = strongest.at(-1)?.version;
  return strongest
    .filter((effect) => effect.version === version)
    .reduce((best, effect) => {
      const lead = magnitude(best) - magnitude(effect) || (best.casterLevel ?? 0) - (effect.casterLevel ?? 0);
      return lead > 0 ? best : effect;
    });
}

function moots(by: Effect, effect: Effect): boolean {
  return ofKind(by.operations, 'suppress').some(({ spells, present }) => {
    if (effect.id === by.id || (present && effect.id > by.id)) return false;
    // Antimagic leaves what is no longer magic, and what no dispel can reach.
    if (!spells) return (effect.isSpell || effect.casterLevel !== undefined) && effect.undispellable !== true;
    return [effect.source, ...(effect.descriptors ?? [])].some((tag) => spells.includes(tag));
  });
}

/** S13: the effects on one bearer that keep running but do not apply, and why. */
export function suppressions(effects: readonly Effect[]): Map<Effect, Suppression> {
  const suppressed = new Map<Effect, Suppression>();
  if (effects.length < 2) return suppressed;
  const mooting = effects.filter(({ operations }) => lastOf(operations, 'suppress'));
  const families = new Map<string, Effect[]>();
  for (const effect of effects) {
    const by =
      (effect.mootedBy === undefined ? undefined : effects.find(({ id }) => id === effect.mootedBy)) ??
      mooting.find((other) => moots(other, effect));
    if (by) suppressed.set(effect, { by, why: 'moot' });
    else if (effect.family !== undefined) families.set(effect.family, [...(families.get(effect.family) ?? []), effect]);
  }
  for (const family of families.values()) {
    if (family.length < 2) continue;
    const by = leaderOf(family);
    for (const effect of family) {
      const later = effect.version !== by.version && (effect.strength ?? 0) === (by.strength ?? 0);
      if (effect !== by) suppressed.set(effect, { by, why: later ? 'later' : 'stronger' });
    }
  }
  return suppressed;
}
