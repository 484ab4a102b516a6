import { hasTrait } from '../creature/nature.ts';
import type { Profile } from '../creature/profile.ts';
import { needsTable } from '../effects/common.ts';
import { tagsOf } from '../effects/descriptor.ts';
import type { Landing } from '../effects/impact.ts';
import type { Operation } from '../effects/operation.ts';
import { effectsWhere } from '../lasting/ending.ts';
import type { Play } from '../play.ts';
import type { Target } from '../schema/steps.ts';
import { casterOf } from './attacks.ts';
import { allowsResistance } from './immunities.ts';

/** Spell resistance is met once in a casting, and never by one's own spell. */
export function resists(landing: Landing, profile: Profile, target: Target, now: readonly Operation[]): boolean {
  const { play, who, figures, penetration, effect } = landing;
  const caster = casterOf(landing)?.sheet;
  const value = profile.spellResistance(
    (alignment) => tagsOf(landing.spell).has(alignment) || (caster && hasTrait(caster, alignment)),
  );
  if (value === undefined || !allowsResistance(landing, now) || target.id === who || target.lowersResistance)
    return false;
  if (effect && profile.effects.some(({ id }) => id === effect.id)) return false;
  const bonus = [{ reason: 'caster-level', value: figures.casterLevel } as const, ...penetration];
  const resisted =
    effect?.resistance?.find((met) => met.who === target.id)?.resisted ??
    !play.passes('resistance', [{ reason: 'spell-resistance', value }], bonus, { target: target.id });
  play.resistances.set(target.id, resisted);
  return resisted;
}

/** A spell that can strike again remembers whose spell resistance it has met. */
export function keepResistances(play: Play, id: number): void {
  if (play.resistances.size === 0) return;
  const met = [...play.resistances].map(([who, resisted]) => ({ who, resisted }));
  for (const { on, effect } of effectsWhere(
    play.state,
    (one) => one.id === id && Boolean(one.triggers?.some(needsTable)),
  )) {
    const earlier = effect.resistance?.filter(({ who }) => !play.resistances.has(who)) ?? [];
    play.emit({ type: 'effect', on, effect: { ...effect, resistance: [...earlier, ...met].slice(-100) } });
  }
  play.resistances.clear();
}
