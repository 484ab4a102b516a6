import { D20 } from '../checks.ts';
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
  /** A second check stands in for the ability score that a scroll needs. */
  readonly abilityDc?: readonly Term[];
}

const WISDOM_DC = 5;

class ActivationCheck extends D20<'passed' | 'failed' | 'botched'> {
  judge(face: number): 'passed' | 'failed' | 'botched' {
    return this.passes(face) ? 'passed' : face === 1 && this.id === 'use-magic-device' ? 'botched' : 'failed';
  }
}

/** Use Magic Device that fails on a natural 1 cannot be tried on that item again for the day. */
export function botchKey(item: string | undefined): string {
  return `botched:${item}`;
}

/** A failure spends nothing, unless a scroll goes wrong. */
export function activate(
  play: Play,
  who: string,
  casting: Casting,
  { id, dc, bonus, abilityDc }: Activation,
): 'fizzled' | 'mishap' | undefined {
  const passes = (against: readonly Term[]): boolean => {
    const verdict = play.dice.roll(new ActivationCheck(id, against, play.modified(id, bonus)));
    if (verdict === 'botched')
      play.emit({ type: 'used', who, key: botchKey(casting.spell.item), daily: true, used: 1 });
    return verdict === 'passed';
  };
  if (passes(dc) && (!abilityDc || passes(abilityDc))) return undefined;
  if (casting.via !== 'scroll') return 'fizzled';
  const wisdom = abilityCheckTerms(profileOf(play.creature(who)), 'wis');
  if (play.passes('wisdom', [{ reason: 'base', value: WISDOM_DC }], wisdom, { naturalOneFails: true }))
    return 'fizzled';
  offerMishap(play, who, casting.spell.level);
  return 'mishap';
}
