import * as v from 'valibot';
import { profileOf } from '../creature/profile.ts';
import { rollFigure } from '../landing/amounts.ts';
import { endEffect } from '../lasting/ending.ts';
import { changeLife } from '../life/death.ts';
import type { Play } from '../play.ts';
import { either, flag, list, name, spellLevel, word } from '../schema/fields.ts';
import { formula, scaled } from '../spell/formula.ts';
import { spellAtTable } from '../spell/look-up.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import type { Effect } from '../state/effect.ts';
import { ABILITIES, type Ability, CONDITIONS, type Condition } from '../vocabulary.ts';
import { ofKind, operation } from './common.ts';
import { conditionsOf } from './condition.ts';
import { tagsOf } from './descriptor.ts';
import { dispelDcTerms, dispellable } from './dispel.ts';
import { creatureIn, type Impact, type Landing } from './impact.ts';

/** Ends what it names, whether a spell or the table put it there (E7). */
export const cure = operation('cure', {
  conditions: v.optional(list(word(CONDITIONS))),
  /** Those conditions end only where the table put them. */
  sparesSpells: flag,
  /** They end only where this spell put them. */
  own: flag,
  /** Every spell that a dispel could end does, with no check. */
  dispels: flag,
  /** Exhaustion becomes fatigue. */
  eases: flag,
  /** Harmful effects, by spell id, school or descriptor. */
  spells: v.optional(list(name)),
  /** Each of those needs a caster level check: against its save DC, or against 11 + its caster level. */
  check: v.optional(word(['save-dc', 'caster-level'])),
  /** The caster level of that check, where it is capped. */
  checkLevel: v.optional(scaled(0, 100)),
  /** The highest level of a spell that no dispel could end. */
  maxLevel: v.optional(spellLevel),
  /** The effects that lower one score, or any. */
  penalties: v.optional(word(['one', 'all'])),
  /** So much of the worst ability damage, or all of it. */
  abilityDamage: v.optional(either((input) => typeof input === 'string', v.literal('all'), formula(0, 100))),
  /** A dying creature becomes stable. */
  stabilizes: flag,
});
type Cure = v.InferOutput<typeof cure>;

/** Takes conditions off a creature, and ends an effect that did nothing else. `within` is asked of each effect, and with none of the table's own. */
export function endConditions(
  play: Play,
  who: string,
  ended: readonly Condition[],
  within: (effect?: Effect) => boolean,
  instead: readonly Condition[] = [],
): void {
  const { situation, effects } = play.creature(who);
  const others = (conditions: readonly Condition[]): Condition[] => [
    ...new Set(conditions.flatMap((one) => (ended.includes(one) ? instead : one))),
  ];
  const had = situation.conditions.filter((one) => ended.includes(one) && within());
  if (had.length > 0)
    play.emit({ type: 'situation', who, situation: { ...situation, conditions: others(situation.conditions) } });
  for (const effect of effects.filter((one) => within(one))) {
    const borne = conditionsOf(effect).filter((one) => ended.includes(one));
    if (borne.length === 0) continue;
    const operations = effect.operations
      .map((one) => (one.kind === 'condition' ? { ...one, conditions: others(one.conditions) } : one))
      .filter((one) =>
        one.kind === 'condition' ? one.conditions.length > 0 : one.kind !== 'grapple' || !ended.includes('grappled'),
      );
    if (operations.length === 0 && !effect.triggers?.includes('due')) endEffect(play, { who }, effect, 'cured');
    else {
      play.emit({ type: 'effect', on: { who }, effect: { ...effect, operations } });
      had.push(...borne);
    }
  }
  if (had.length > 0) play.tell({ kind: 'conditions-ended', who, conditions: [...new Set(had)] });
}

/** Where the table said that it was dying. With no hit points to tell otherwise, it is still down. */
export function endDying(play: Play, who: string): void {
  endConditions(play, who, ['dying'], (effect) => !effect, play.creature(who).sheet.hp === undefined ? ['stable'] : []);
}

function yields(
  { play, figures }: Landing,
  who: string,
  effect: Effect,
  { check, checkLevel, maxLevel = 9 }: Cure,
): boolean {
  const { saveDc, casterLevel, undispellable, spellLevel: level = 0 } = effect;
  if (undispellable && level > maxLevel) return false;
  if (!check || (check === 'save-dc' ? saveDc : casterLevel) === undefined) return true;
  const dc = check === 'save-dc' ? [{ reason: 'base', value: saveDc ?? 0 } as const] : dispelDcTerms(casterLevel ?? 0);
  const value = atCasterLevel(checkLevel ?? {}, figures.casterLevel);
  return play.passes('dispel', dc, [{ reason: 'caster-level', value }], {
    target: who,
    ...(effect.isSpell && { spell: effect.source }),
  });
}

function tagsOn(play: Play, { source, isSpell, undispellable }: Effect): readonly string[] {
  const spell = isSpell ? spellAtTable(play.state, play.spells, source) : undefined;
  return [source.toLowerCase(), ...(spell ? tagsOf(spell) : []), ...(undispellable === 'curse' ? ['curse'] : [])];
}

/** The abilities that a harmful effect lowers. A curse does not yield to restoration. */
function loweredBy(effect: Effect): Ability[] {
  if (effect.undispellable === 'curse' || (effect.isSpell && !effect.harmful)) return [];
  const penalties = ofKind(effect.operations, 'bonus').filter(({ value }) => value < 0);
  return ABILITIES.filter((ability) => penalties.some(({ to }) => to.includes(ability)));
}

function healAbilities(landing: Landing, impact: Impact, who: string, given: Cure): void {
  const { play } = landing;
  const { abilityDamage: damage } = play.creature(who).life;
  if (!damage || given.abilityDamage === undefined) return;
  const [worst] = ABILITIES.toSorted((a, b) => (damage[b] ?? 0) - (damage[a] ?? 0));
  const chosen = ABILITIES.find((ability) => ability === impact.version) ?? worst;
  const most =
    given.abilityDamage === 'all' ? Infinity : rollFigure(landing, impact, 'healing', given.abilityDamage, given);
  const left: Partial<Record<Ability, number>> = {};
  for (const ability of ABILITIES) {
    const borne = damage[ability] ?? 0;
    const amount = most === Infinity || ability === chosen ? Math.min(borne, most) : 0;
    if (amount > 0) play.tell({ kind: 'ability-healed', who, ability, amount });
    if (borne > amount) left[ability] = borne - amount;
  }
  changeLife(play, who, { abilityDamage: Object.keys(left).length > 0 ? left : undefined });
}

export function applyCure(landing: Landing, impact: Impact, given: Cure): undefined {
  const { play } = landing;
  const who = creatureIn(impact);
  if (who === undefined) return;
  const { conditions = [], spells = [], penalties } = given;
  const { effects } = play.creature(who);
  const lowered = effects.flatMap(loweredBy);
  const relieved =
    penalties === 'all'
      ? lowered
      : penalties
        ? [lowered.find((ability) => ability === impact.version) ?? lowered[0]]
        : [];
  for (const effect of effects) {
    const tags = tagsOn(play, effect);
    // A school takes in boons too, which nobody wants cured.
    const named =
      spells.includes(effect.source) ||
      (spells.some((tag) => tags.includes(tag)) && (effect.harmful || !effect.isSpell));
    const lowers = loweredBy(effect).some((ability) => relieved.includes(ability));
    if (lowers || (named && yields(landing, who, effect, given))) endEffect(play, { who }, effect, 'cured');
  }
  for (const effect of given.dispels ? dispellable(play.state, landing.spell, { who }) : [])
    endEffect(play, { who }, effect, 'dispelled');
  endConditions(play, who, conditions, (effect) =>
    given.own ? effect?.source === landing.spell.id : !(effect && given.sparesSpells),
  );
  if (conditions.includes('stable') && play.creature(who).life.stable) {
    changeLife(play, who, { stable: undefined });
    play.tell({ kind: 'conditions-began', who, conditions: ['dying'] });
  }
  if (given.eases) endConditions(play, who, ['exhausted'], () => true, ['fatigued']);
  // Lesser restoration takes a penalty or some damage, not both.
  if (penalties !== 'one' || lowered.length === 0) healAbilities(landing, impact, who, given);
  if (given.stabilizes && profileOf(play.creature(who)).conditions.includes('dying')) {
    changeLife(play, who, { stable: true });
    endDying(play, who);
    play.tell({ kind: 'stabilized', who });
  }
}
