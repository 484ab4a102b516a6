import { conditionsOf } from '../effects/condition.ts';
import { negativeLevelsOf } from '../effects/negative-levels.ts';
import { spellResistanceOf } from '../effects/spell-resistance.ts';
import { byStatistic, conditionBonuses, effectBonuses } from '../lasting/bonuses.ts';
import { type Suppression, suppressions } from '../lasting/combining.ts';
import { stack } from '../lasting/stacking.ts';
import { type Term, total } from '../result/terms.ts';
import type { Sheet } from '../schema/sheet.ts';
import type { Spell } from '../spell/spell.ts';
import type { Effect } from '../state/effect.ts';
import type { Creature, Life, Situation } from '../state/state.ts';
import type { Ability, Condition, Statistic } from '../vocabulary.ts';
import { baseScore, modifierOf } from './abilities.ts';
import { type Build, buildOf, type ScopedBonus } from './build.ts';

/** What a bonus is asked for. */
export interface Scope {
  readonly class?: string;
  readonly spell?: Spell;
  readonly distraction?: string;
}

const NO_SCOPE: Scope = {};
const NONE: readonly never[] = Object.freeze([]);

function reaches(bonus: ScopedBonus, { class: as, spell, distraction }: Scope): boolean {
  return (
    (bonus.class === undefined || bonus.class === as) &&
    (bonus.school === undefined || bonus.school === spell?.school) &&
    (bonus.spell === undefined || bonus.spell === spell?.id) &&
    (bonus.descriptor === undefined || spell?.descriptors.some((word) => word === bonus.descriptor) === true) &&
    (bonus.distractions === undefined || bonus.distractions.includes(distraction ?? ''))
  );
}

/** A creature's sheet under its running effects, conditions and negative levels. */
export class Profile {
  readonly sheet: Sheet;
  readonly effects: readonly Effect[];
  readonly life: Life;
  readonly situation: Situation;
  readonly build: Build;
  readonly suppressed: ReadonlyMap<Effect, Suppression>;
  /** The effects that apply. */
  readonly active: readonly Effect[];
  readonly conditions: readonly Condition[];
  readonly negativeLevels: number;
  private readonly bonuses: ReadonlyMap<Statistic, readonly ScopedBonus[]>;

  constructor({ sheet, effects, life, situation }: Creature) {
    this.sheet = sheet;
    this.effects = effects;
    this.life = life;
    this.situation = situation;
    this.build = buildOf(sheet);
    this.suppressed = suppressions(effects);
    this.active = effects.filter((effect) => !this.suppressed.has(effect));
    this.conditions = [...new Set([...situation.conditions, ...this.active.flatMap(conditionsOf)])];
    this.negativeLevels = this.active.reduce(
      (sum, effect) => sum + negativeLevelsOf(effect),
      life.temporaryLevels + life.permanentLevels,
    );
    this.bonuses = byStatistic<ScopedBonus>([
      ...this.build.bonuses,
      ...effectBonuses(effects, this.suppressed),
      ...situation.conditions.flatMap(conditionBonuses),
    ]);
  }

  /** Before stacking. */
  bonusesTo(statistic: Statistic, scope: Scope = NO_SCOPE): readonly ScopedBonus[] {
    return this.bonuses.get(statistic)?.filter((bonus) => reaches(bonus, scope)) ?? NONE;
  }

  terms(statistic: Statistic, scope: Scope = NO_SCOPE): readonly Term[] {
    const bonuses = this.bonusesTo(statistic, scope);
    return bonuses.length === 0 ? NONE : stack(bonuses);
  }

  /** With effects and drain. A penalty never takes a score below 1. */
  score(ability: Ability): number {
    const base = baseScore(this.sheet, ability) - (ability === 'con' ? this.life.conDrain : 0);
    return Math.max(Math.min(1, Math.max(0, base)), base + total(this.terms(ability)));
  }

  abilityTerm(ability: Ability): Term {
    return { reason: 'ability', source: ability, value: modifierOf(this.score(ability)) };
  }

  spellResistance(): number | undefined {
    const best = this.active.reduce(
      (most, effect) => Math.max(most, spellResistanceOf(effect)),
      this.sheet.spellResistance ?? 0,
    );
    return best > 0 ? best : undefined;
  }
}

const profiles = new WeakMap<readonly Effect[], Profile>();

/** Most steps change nothing that it depends on, so it is worked out once and shared. */
export function profileOf(creature: Creature): Profile {
  const known = profiles.get(creature.effects);
  if (known && known.sheet === creature.sheet && known.life === creature.life && known.situation === creature.situation)
    return known;
  const profile = new Profile(creature);
  profiles.set(creature.effects, profile);
  return profile;
}
