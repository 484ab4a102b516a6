import type { Caster } from '../creature/casters.ts';
import type { Profile } from '../creature/profile.ts';
import { ARMORS, SHIELDS } from '../data/armor.ts';
import type { ArmorWeight } from '../data/types.ts';
import { addTerm, type Term, total } from '../result/terms.ts';

const WEIGHTS: readonly ArmorWeight[] = ['light', 'medium', 'heavy'];
const MITHRAL = 10;

function addWorn(terms: Term[], reason: 'armor' | 'shield', chance: number, mithral: boolean | undefined): void {
  addTerm(terms, reason, chance);
  if (mithral) addTerm(terms, 'mithral', -Math.min(MITHRAL, chance));
}

/** The chance that what a creature wears spoils an arcane spell with a somatic component (S6). */
export function armorFailureTerms(profile: Profile, caster: Caster | undefined, useFeats: boolean): Term[] {
  const { armor, shield } = profile.sheet;
  const training = caster?.rules.armor?.findLast(({ level }) => level <= caster.entry.level);
  const terms: Term[] = [];
  if (armor) {
    const named = ARMORS[armor.id ?? ''];
    const weight = WEIGHTS.indexOf(armor.weight ?? named?.weight ?? 'heavy') - (armor.mithral ? 1 : 0);
    if (!training || weight > WEIGHTS.indexOf(training.upTo)) {
      addWorn(terms, 'armor', armor.spellFailure ?? named?.spellFailure ?? 0, armor.mithral);
      const [best] = profile.build.feats.toSorted((a, b) => (b.rules.spellFailure ?? 0) - (a.rules.spellFailure ?? 0));
      if (best && useFeats) addTerm(terms, 'feat', -Math.min(best.rules.spellFailure ?? 0, total(terms)), best.id);
    }
  }
  if (shield) {
    const named = SHIELDS[shield.id ?? ''];
    if (!training?.shield || (shield.tower ?? named?.tower))
      addWorn(terms, 'shield', shield.spellFailure ?? named?.spellFailure ?? 0, shield.mithral);
  }
  return terms;
}
