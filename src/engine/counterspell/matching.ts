import type { Build } from '../creature/build.ts';
import { dispelOf } from '../effects/dispel.ts';
import { opposes } from '../effects/opposite.ts';
import type { CounterOption } from '../result/status.ts';
import type { Spell } from '../spell/spell.ts';
import type { Pending } from '../state/state.ts';

/** How a spell of that level counters an enemy's that is identified (S9). A sure way comes before a dispel check. */
export function howItCounters(
  build: Build,
  spell: Spell,
  level: number,
  enemy: Spell,
  enemyLevel: number,
): CounterOption['how'] | undefined {
  if (spell.id === enemy.id) return 'same';
  if (opposes(spell, level, { id: enemy.id, level: enemyLevel, descriptors: enemy.descriptors }, true))
    return 'opposite';
  if (build.featIds.has('improved-counterspell') && spell.school === enemy.school && level > enemyLevel)
    return 'improved';
  return dispelOf(spell) ? 'dispel' : undefined;
}

export function hasIdentified({ identified }: Pending, who: string): boolean {
  return identified.some(([id, passed]) => id === who && passed);
}

/** Wands, potions and spell-like abilities neither counter nor are countered. */
export function isSpellcasting(via: Pending['casting']['via']): boolean {
  return via === 'class' || via === 'scroll';
}
