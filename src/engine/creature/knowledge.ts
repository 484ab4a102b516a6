import type { CastingClass } from '../data/types.ts';
import { convertsTo } from '../effects/markers.ts';
import { memoised } from '../memoised.ts';
import type { Spell } from '../spell/spell.ts';
import { type Caster, conversionOf } from './casters.ts';

/** The levels at which a caster has a spell. */
export interface Knowledge {
  /** The lowest offered. */
  readonly level: number;
  /** In an ordinary slot. */
  readonly plain: number | undefined;
  /** In a domain or spirit slot. */
  readonly special: number | undefined;
}

export type Ignorance = 'not-on-list' | 'not-learnt';

function lowest(levels: readonly (number | undefined)[]): number | undefined {
  let least: number | undefined;
  for (const level of levels) if (level !== undefined && (least === undefined || level < least)) least = level;
  return least;
}

export function listLevel(rules: CastingClass, spell: Spell): number | undefined {
  return spell.levels[rules.lists[0] ?? ''] ?? lowest(rules.lists.map((list) => spell.levels[list]));
}

/** Its level on the list of the caster's bloodline, mystery or the like, once the class has taught it. */
export function grantedLevel({ rules: { grant }, option, entry }: Caster, spell: Spell): number | undefined {
  const level = grant && option !== undefined ? spell.grants?.[grant.kind]?.[option] : undefined;
  return level !== undefined && entry.level >= (grant?.levels[level - 1] ?? Infinity) ? level : undefined;
}

export function domainLevel(caster: Caster, spell: Spell): number | undefined {
  return lowest(caster.domains.map((domain) => spell.domains?.[domain]));
}

function learn(caster: Caster, spell: Spell): Knowledge | Ignorance {
  const { rules, entry } = caster;
  const free = convertsTo(spell, caster.converts ?? conversionOf(rules.knowsFree, entry));
  const listed = listLevel(rules, spell);
  const granted = grantedLevel(caster, spell);
  const ownSlots = rules.grant?.ownSlots;
  const plain =
    entry.extraSpells?.find((extra) => extra.spell === spell.id)?.level ??
    lowest([
      !entry.spells || free || entry.spells.includes(spell.id) ? listed : undefined,
      ownSlots ? undefined : granted,
    ]);
  const special = ownSlots ? granted : domainLevel(caster, spell);
  const level = lowest([plain, special]);
  if (level === undefined) return listed === undefined ? 'not-on-list' : 'not-learnt';
  return { level, plain, special };
}

/** What any casting needs first: whether the class knows the spell, whatever its level (V1). */
export const knowledgeOf = memoised(learn);
