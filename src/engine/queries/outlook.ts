/** What a caster can tell of each target before casting, by landing the spell on trial. */

import { Roller } from '../dice/roller.ts';
import { land } from '../landing/landing.ts';
import { Play } from '../play.ts';
import type { CheckResult, Obstacle, Result } from '../result/result.ts';
import type { AimFields } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import type { Spell } from '../spell/spell.ts';
import { type Casting, type Creature, findCreature, type State } from '../state/state.ts';
import { isEnemy } from './scene.ts';
import { areAllies } from './targets.ts';

export interface TargetOutlook {
  readonly id: string;
  /** The attack on it is rolled, unless the table gives its word. */
  readonly rollsToHit: boolean;
  /** Why the spell, or its damage, will do nothing to it. */
  readonly stopped?: { readonly outcome: 'invalid' | 'immune'; readonly obstacle: Obstacle };
}

/** A foe as the party sees it: its kind, whether it lives, and the party's own spells on it. */
function asSeen(state: State, caster: Creature, foe: Creature): Creature {
  const { hp: _hp, hitDice: _hitDice, alignment: _alignment, immune: _immune, ...sheet } = foe.sheet;
  const effects = foe.effects.filter((effect) => {
    const author = findCreature(state, effect.caster ?? '');
    return author && areAllies(caster, author);
  });
  return { ...foe, sheet, effects };
}

function stoppedIn(
  { targets, obstacles, amounts = [], happenings = [] }: Result,
  id: string,
): TargetOutlook['stopped'] {
  // Another roll of the spell's own table might get through.
  if (happenings.some((one) => one.kind === 'result-rolled' && one.who === id)) return undefined;
  const [outcome, obstacle] = [targets?.[id], obstacles?.[id]];
  if (obstacle?.cause === 'excluded') return undefined;
  if (obstacle && (outcome === 'invalid' || outcome === 'immune')) return { outcome, obstacle };
  const parts = amounts.flatMap(({ target, defences }) => (target === id ? (defences?.parts ?? []) : []));
  const source = parts.find(({ immune }) => immune)?.energy;
  return source && { outcome: 'immune', obstacle: { cause: 'immunity', source } };
}

/** The GM, who casts for the enemies, knows all that the table tracks. */
export function outlookOf(
  state: State,
  spells: SpellSource,
  caster: Creature,
  spell: Spell,
  casting: Casting,
  aim: AimFields,
): TargetOutlook[] {
  const targets = (aim.targets ?? [])
    .filter(({ id }) => findCreature(state, id))
    .map(({ touch: _, rounds: __, ...target }) => target);
  if (targets.length === 0) return [];
  // With every die at its highest, no miss and no spell resistance hides what lies behind it.
  const trial = (from: State): Result => {
    const roller = new Roller<CheckResult>(undefined, (sides) => sides);
    const play = new Play(from, roller, spells, { resistance: 1000 });
    land(play, caster.id, casting, spell, { ...aim, targets, noValidTarget: undefined, distanceFeet: undefined });
    return { ...play.result, checks: roller.reports };
  };
  const knowsAll = (other: Creature): boolean => isEnemy(caster) || areAllies(caster, other);
  const real = trial(state);
  const creatures = state.creatures.map((one) => (knowsAll(one) ? one : asSeen(state, caster, one)));
  const seen = trial({ ...state, creatures });
  return state.creatures.flatMap((creature) => {
    const { id } = creature;
    if (!targets.some((target) => target.id === id)) return [];
    const stopped = stoppedIn(seen, id);
    // A foe's class levels would give its Hit Dice away.
    const hidden = stopped?.obstacle.cause === 'hit-dice' && !knowsAll(creature);
    const rollsToHit = real.checks.some((check) => check.id === 'attack' && check.target === id);
    return { id, rollsToHit, ...(stopped && !hidden && { stopped }) };
  });
}
