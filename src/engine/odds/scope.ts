import type { Focus } from '../dice/enumerate.ts';
import { lastOf } from '../effects/common.ts';
import { dispelOf } from '../effects/dispel.ts';
import type { CheckResult } from '../result/result.ts';
import type { Step } from '../schema/steps.ts';
import { spellAtTable } from '../spell/look-up.ts';
import type { SpellSource } from '../spell/source.ts';
import type { Spell } from '../spell/spell.ts';
import { type Creature, creatureOf, type State } from '../state/state.ts';
import { focusOn } from './branches.ts';
import { datedFrom, isDieRead, isOneWay, varies } from './relevance.ts';

/** What one caster does, step after step. */
export type SequenceStep = Step<'cast' | 'counter' | 'wait' | 'rest'>;

/** The part of a table that can bear on the outcomes of a run of steps. */
export interface Scope {
  readonly start: State;
  /** The most rounds that the steps can take. */
  readonly horizon: number;
  /** The caster, then the targets if what befalls them can change a later outcome. */
  readonly watched: readonly string[];
  /** Every detail of every effect may count. */
  readonly strict: boolean;
  /** The first round at which the date itself counts: a night, a day without the book, a day too long dead. */
  readonly datedFrom: number;
  readonly focus: Focus<CheckResult>;
}

/** Whether one casting can make the next one wasted, or help or hinder its caster through a target. */
function feedsBack(spell: Spell, step: Step<'cast'>, targets: readonly Creature[]): boolean {
  const { mechanics, aim } = spell;
  if (!(mechanics ?? []).every(isOneWay) || (dispelOf(spell) && step.dispels !== undefined)) return true;
  // Drained to death, a target is no longer fit for a spell that is particular about its subject.
  if (aim.subject !== undefined && lastOf(mechanics, 'negative-levels')) return true;
  // An unfit target still loses the spell's opposite.
  return targets.some(({ life, sheet, effects }) => (life.diedAt !== null || sheet.undead) && effects.length > 0);
}

export function scopeOf(
  start: State,
  who: string,
  steps: readonly SequenceStep[],
  spells: SpellSource,
  horizon: number,
): Scope {
  const caster = creatureOf(start, who);
  const casts = steps
    .filter((step) => step.do === 'cast')
    .map((step) => ({
      step,
      spell: spellAtTable(start, spells, step.spell) as Spell,
      targets: (step.targets ?? []).map(({ id }) => creatureOf(start, id)),
    }));
  const targets = new Set(casts.flatMap((cast) => cast.targets));
  const mixed = casts.some(({ step }) => step !== casts[0]?.step);
  // A blow may break the concentration of a target whose spell the caster bears.
  const sustained = [...targets].some(
    ({ id, concentrating }) => id !== who && caster.effects.some((effect) => effect.id === concentrating?.effect),
  );
  const throughTargets = mixed || sustained || casts.some((cast) => feedsBack(cast.spell, cast.step, cast.targets));
  const onCaster = casts.filter(
    (cast) => cast.targets.includes(caster) || cast.targets.length === 0 || cast.spell.range.kind === 'personal',
  );
  const borne = caster.effects.flatMap(({ operations }) => operations);
  const watched = [...new Set([who, ...(throughTargets ? [...targets].map(({ id }) => id) : [])])];
  const alwaysDated =
    steps.some((step) => step.do === 'rest') || casts.some(({ spell }) => lastOf(spell.mechanics, 'revive'));
  return {
    start,
    horizon,
    watched,
    strict: throughTargets || onCaster.some(({ spell }) => [...(spell.mechanics ?? []), ...borne].some(varies)),
    datedFrom: alwaysDated ? start.clock : datedFrom(start, caster),
    focus: {
      heeds: targets.size > 0 ? focusOn(watched).heeds : undefined,
      splits(dice) {
        const { id, target = who } = dice;
        if (id === 'duration') return horizon > 0 && (throughTargets || onCaster.length > 0);
        return (id === 'damage' && sustained) || (isDieRead(dice) && watched.includes(target));
      },
    },
  };
}
