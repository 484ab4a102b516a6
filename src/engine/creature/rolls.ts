import { stack } from '../lasting/stacking.ts';
import { addTerm, type Term } from '../result/terms.ts';
import type { Spell } from '../spell/spell.ts';
import type { Ability, Save } from '../vocabulary.ts';
import { baseScore, modifierOf } from './abilities.ts';
import type { ScopedBonus } from './build.ts';
import type { Profile } from './profile.ts';

/** The bonuses to saves, skills and ability checks. */

const KEY_ABILITY = { fortitude: 'con', reflex: 'dex', will: 'wis', spellcraft: 'int', useMagicDevice: 'cha' } as const;

/** The sheet gives a total, so only a change in the ability's modifier is added. */
function fromTotal(profile: Profile, sheetTotal: Term, ability: Ability, bonuses: readonly ScopedBonus[]): Term[] {
  const terms = [sheetTotal, ...stack(bonuses)];
  addTerm(
    terms,
    'ability-change',
    modifierOf(profile.score(ability)) - modifierOf(baseScore(profile.sheet, ability)),
    ability,
  );
  addTerm(terms, 'negative-levels', -profile.negativeLevels);
  return terms;
}

export function saveTerms(profile: Profile, save: Save, spell?: Spell): Term[] {
  const bonuses = profile
    .bonusesTo(save, { spell })
    .map((bonus) =>
      bonus.against && spell?.descriptors.includes(bonus.against) ? { ...bonus, when: undefined } : bonus,
    );
  return fromTotal(
    profile,
    { reason: 'save', source: save, value: profile.sheet.saves?.[save] ?? 0 },
    KEY_ABILITY[save],
    bonuses,
  );
}

export function skillTerms(profile: Profile, skill: 'spellcraft' | 'useMagicDevice'): Term[] {
  const bonuses = [...profile.bonusesTo(skill), ...profile.bonusesTo('skills')];
  return fromTotal(
    profile,
    { reason: 'skill', source: skill, value: profile.sheet.skills?.[skill] ?? 0 },
    KEY_ABILITY[skill],
    bonuses,
  );
}

export function abilityCheckTerms(profile: Profile, ability: Ability): Term[] {
  const terms = [profile.abilityTerm(ability), ...profile.terms('abilityChecks')];
  addTerm(terms, 'negative-levels', -profile.negativeLevels);
  return terms;
}
