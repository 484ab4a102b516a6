/** What stands against a blow just now. */

import { type Profile, profileOf } from '../creature/profile.ts';
import { armorClassTerms, maneuverDefenceTerms } from '../creature/rolls.ts';
import { lastOf, ofKind } from '../effects/common.ts';
import { fold } from '../fold.ts';
import { isWeaponDamage, resistancesOf } from '../life/defences.ts';
import type { Status } from '../result/status.ts';
import { type Term, total } from '../result/terms.ts';
import type { Creature } from '../state/state.ts';
import { DAMAGE_TYPES } from '../vocabulary.ts';

interface Reduction {
  readonly amount: number;
  readonly bypass?: string;
  readonly ranged?: boolean;
}

/** A figure that the sheet does not give is left out. */
export interface CurrentDefences {
  readonly ac?: number;
  readonly touchAc?: number;
  readonly cmd?: number;
  readonly resist: Status['resist'];
  readonly reductions: readonly Reduction[];
  readonly immune: readonly string[];
  readonly vulnerable: readonly string[];
  readonly evasion?: 'plain' | 'improved';
}

function reductionsOf({ sheet, operations }: Profile): Reduction[] {
  return [...(sheet.damageReduction ?? []), ...ofKind(operations, 'damage-reduction')];
}

export function currentDefences(creature: Creature): CurrentDefences {
  const profile = profileOf(creature);
  const { sheet, build, operations } = profile;
  const sum = (terms: readonly Term[] | undefined): number | undefined => terms && total(terms);
  const evasion = sheet.evasion ?? lastOf(operations, 'evasion');
  return {
    ac: sum(armorClassTerms(profile, 'total')),
    touchAc: sum(armorClassTerms(profile, 'touch')),
    cmd: sum(maneuverDefenceTerms(profile)),
    resist: resistancesOf(profile),
    reductions: reductionsOf(profile),
    immune: [...new Set([...build.immune, ...DAMAGE_TYPES.filter((type) => profile.isWarded(type))])],
    vulnerable: [...new Set([...build.vulnerable, ...ofKind(operations, 'vulnerable').flatMap(({ types }) => types)])],
    ...(evasion && { evasion: evasion === 'improved' ? evasion : 'plain' }),
  };
}

/** The words of a blow's `bypass` that matter to these creatures; nothing if any weapon hurts them as well as another. */
export function weaponWords(creatures: readonly Creature[]): string[] | undefined {
  const profiles = creatures.map(profileOf);
  const reductions = profiles.flatMap(reductionsOf);
  const bodiless = profiles.some((profile) => profile.isIncorporeal);
  if (reductions.length === 0 && !bodiless) return undefined;
  const words = reductions.flatMap(({ bypass = '', ranged }) => [
    ...bypass.split(/ (?:or|ou|and|et) /i),
    ranged ? 'ranged' : '',
  ]);
  return [...new Set([...words, bodiless ? 'magic' : ''])].filter(
    (word) => /[a-z]/.test(fold(word)) && !isWeaponDamage(fold(word)),
  );
}
