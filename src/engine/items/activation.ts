import { profileOf } from '../creature/profile.ts';
import { abilityCheckTerms } from '../creature/rolls.ts';
import type { Play } from '../play.ts';
import type { Term } from '../result/terms.ts';
import { offerMishap } from '../slotless/mishap.ts';
import type { Casting } from '../state/state.ts';

/** A check that an item asks for before it works. */
export interface Activation {
  readonly id: 'scroll' | 'use-magic-device';
  readonly dc: readonly Term[];
  readonly bonus: readonly Term[];
}

const WISDOM_DC = 5;

/** A failure spends nothing, unless a scroll goes wrong. */
export function activate(
  play: Play,
  who: string,
  casting: Casting,
  { id, dc, bonus }: Activation,
): 'fizzled' | 'mishap' | undefined {
  if (play.passes(id, dc, bonus)) return undefined;
  if (casting.via !== 'scroll') return 'fizzled';
  const wisdom = abilityCheckTerms(profileOf(play.creature(who)), 'wis');
  if (play.passes('wisdom', [{ reason: 'base', value: WISDOM_DC }], wisdom, { naturalOneFails: true }))
    return 'fizzled';
  offerMishap(play, who, casting.spell.level);
  return 'mishap';
}
