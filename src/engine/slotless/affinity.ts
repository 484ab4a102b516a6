import type { CasterContext } from '../casting/context.ts';
import type { Caster } from '../creature/casters.ts';
import { domainLevel, grantedLevel } from '../creature/knowledge.ts';
import { convertsTo } from '../effects/markers.ts';
import type { Reason, Term } from '../result/terms.ts';
import type { Rulings } from '../schema/rulings.ts';
import type { Spell } from '../spell/spell.ts';

/** A bonus to the casting check, and a factor on fatigue. */
export interface Affinity {
  readonly terms: readonly Term[];
  readonly factor: number;
}

const BONUS = 2;

function isInnate({ rules }: Caster, rulings: Rulings): boolean {
  if (rules.affinity === 'innate') return true;
  if (rules.affinity === 'bardic') return rulings.bardsShareSorcererAffinity;
  return rules.casting === 'spontaneous' && rulings.spontaneousCastersShareSorcererAffinity;
}

function isDomainSpell(caster: Caster, spell: Spell, rulings: Rulings): boolean {
  const mystery = rulings.mysterySpellsAreDomainSpells && caster.rules.grant?.kind === 'mystery';
  return (mystery ? grantedLevel(caster, spell) : domainLevel(caster, spell)) !== undefined;
}

/** A favoured spell is easier and tires half as much; one of an opposed school, the reverse (V5). */
export function affinityOf({ profile, caster, spell }: CasterContext, rulings: Rulings): Affinity {
  if (!caster) return { terms: [], factor: 1 };
  const favours: Reason[] = [];
  if (caster.school === spell.school) favours.push('school');
  if ((rulings.sorcererAffinityCrossesClasses ? profile.build.casters : [caster]).some((own) => isInnate(own, rulings)))
    favours.push('innate-magic');
  if (isDomainSpell(caster, spell, rulings)) favours.push('domain');
  if (convertsTo(spell, caster.converts)) favours.push('spontaneous-casting');
  const counted = rulings.affinitiesCombine ? favours.length : Math.min(1, favours.length);
  const terms = favours.map(
    (reason, index): Term =>
      index < counted ? { reason, value: BONUS } : { reason, value: BONUS, beatenBy: { reason: favours[0] ?? reason } },
  );
  const opposed = caster.opposed.includes(spell.school);
  if (opposed) terms.push({ reason: 'opposed-school', value: -BONUS });
  return { terms, factor: (opposed ? 2 : 1) / 2 ** counted };
}
