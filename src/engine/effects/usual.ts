import { memoised } from '../memoised.ts';
import type { Spell } from '../spell/spell.ts';
import { actsOn, type Trigger } from './common.ts';
import type { Roll } from './damage.ts';
import type { Operation } from './operation.ts';
import { applies } from './predicate.ts';
import { versionOf } from './version.ts';

export function isRoll(one: { readonly kind: string }): one is Roll {
  return one.kind === 'damage' || one.kind === 'heal';
}

/** What the spell does to an ordinary target that fails its save: at one trigger, or at any. */
export const usualOperations = memoised(
  (spell: Spell, asked?: string, trigger?: Trigger, casterLevel?: number): readonly Operation[] => {
    const subject = { versions: [versionOf(spell, asked) ?? ''], casterLevel };
    return (spell.mechanics ?? []).filter(
      (one) => one.onSave !== 'only' && !one.caster && (!trigger || actsOn(one, trigger)) && applies(one, subject),
    );
  },
);

/** The damage or healing that a spell is known by. */
export function mainRoll(spell: Spell, version?: string, casterLevel?: number): Roll | undefined {
  return spell.mechanics && usualOperations(spell, version, undefined, casterLevel).find(isRoll);
}
