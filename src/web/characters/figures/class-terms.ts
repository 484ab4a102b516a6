import type { Caster, Descriptor, Profile, School, ScopedBonus, Spell } from '../../../engine/index.ts';
import {
  armorFailureTerms,
  classPower,
  concentrationTerms,
  penetrationTerms,
  refuseAbility,
  type Term,
  total,
} from '../../../engine/index.ts';
import type { TermsText, Wording } from '../../../text/index.ts';
import { lower } from '../../../text/intl.ts';
import { wordsIn } from '../../shell/words.ts';

/** `reach` names the spells or checks that the figure is for, unless it is for all. */
type ReachedTerms = TermsText & { readonly reach?: string; readonly plus?: string };

type Reach = Pick<ScopedBonus, 'school' | 'descriptor' | 'spell' | 'distractions'>;

export const CASTING_FIGURES = ['casterLevel', 'concentration', 'saveDc', 'spellDamage', 'spellPenetration'] as const;
type Figure = (typeof CASTING_FIGURES)[number];

/** The engine gives figures for a spell, so this one stands for all those that a bonus reaches. */
function specimen({ spell = '', school = '', descriptor }: Reach): Spell {
  const unknown = { kind: 'see-description' } as const;
  return {
    id: spell,
    name: { en: spell },
    school: school as School,
    descriptors: descriptor ? [descriptor as Descriptor] : [],
    levels: {},
    components: { verbal: true, somatic: true },
    castingTime: unknown,
    range: unknown,
    aim: unknown,
    duration: unknown,
    save: unknown,
    resistance: 'yes',
  };
}

function figuresFor(profile: Profile, caster: Caster, spell: Spell, reach: Reach): Record<Figure, readonly Term[]> {
  const power = classPower(profile, caster, spell, { level: 0, effectiveLevel: 0, metamagic: [] }, undefined);
  return {
    casterLevel: power.casterLevelTerms,
    concentration: concentrationTerms(profile, caster, spell, reach.distractions?.[0]),
    saveDc: power.saveDcTerms.filter(({ reason }) => reason !== 'spell-level'),
    spellDamage: power.damageTerms ?? [],
    spellPenetration: penetrationTerms(profile, caster.id, spell, []),
  };
}

export function reachText({ school, descriptor, spell, distractions = [] }: Reach, { name }: Wording): string {
  const words = [school && name.school(school), descriptor && name.descriptor(descriptor)];
  return [...words, ...distractions.map(name.distraction)]
    .flatMap((word) => (word ? lower(word) : []))
    .concat(spell ? name.spell(spell) : [])
    .join(', ');
}

/** A class's figures for any spell, then each that differs for some spells or checks. */
export function classTerms(
  profile: Profile,
  caster: Caster,
  w: Wording,
  spellOf: (id: string) => Spell | undefined,
): ReachedTerms[] {
  const t = wordsIn(w.lang).figures;
  const text = (figure: Figure, terms: readonly Term[], reach?: string): ReachedTerms => {
    const label = w.name.statistic(figure);
    const written = w.terms(label, terms, figure === 'casterLevel' || figure === 'saveDc' ? 'plain' : 'signed');
    return { ...written, reach, ...(figure === 'saveDc' && { plus: t.plusLevel }) };
  };
  const usual = figuresFor(profile, caster, specimen({}), {});
  const reaches = new Map(
    [{ school: caster.school }, ...profile.build.bonuses].map((reach: Reach) => [reachText(reach, w), reach]),
  );
  const particular = [...reaches].map(([label, reach]) => ({
    label,
    figures: figuresFor(profile, caster, (reach.spell && spellOf(reach.spell)) || specimen(reach), reach),
  }));
  const armor = caster.rules.magic === 'arcane' ? armorFailureTerms(profile, caster, true) : [];
  return [
    ...CASTING_FIGURES.flatMap((figure) => [
      ...(usual[figure].length > 0 ? [text(figure, usual[figure])] : []),
      ...particular
        .filter(({ figures }) => total(figures[figure]) !== total(usual[figure]))
        .map(({ label, figures }) => text(figure, figures[figure], label)),
    ]),
    ...(armor.length > 0 ? [w.terms(w.name.check('armor'), armor, 'percent')] : []),
  ];
}

/** "Caster level 5 · Concentration +9" */
export function briefFigures(profile: Profile, caster: Caster, w: Wording): string {
  if (caster.maxSpellLevel < 0) return wordsIn(w.lang).figures.noSpellsYet;
  const { casterLevel, concentration } = figuresFor(profile, caster, specimen({}), {});
  return [
    `${w.name.statistic('casterLevel')} ${total(casterLevel)}`,
    `${w.name.statistic('concentration')} ${w.signed(total(concentration))}`,
  ].join(' · ');
}

/** The first spell level that the class has reached and its ability score has not. */
export function levelOutOfReach(caster: Caster): number | undefined {
  for (let level = 0; level <= caster.maxSpellLevel; level++)
    if (refuseAbility(caster, specimen({}), level)) return level;
  return undefined;
}
