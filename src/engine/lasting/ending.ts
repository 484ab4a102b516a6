import { isDue } from '../clock/due.ts';
import { actsOn, ofKind } from '../effects/common.ts';
import type { Play } from '../play.ts';
import { effectsOn } from '../state/apply.ts';
import type { Bearer, Effect, EndCause } from '../state/effect.ts';
import { findCreature, type State } from '../state/state.ts';

export interface Borne {
  readonly on: Bearer;
  readonly effect: Effect;
}

/** The effects that pass, on every creature and area. */
export function effectsWhere(state: State, passes: (effect: Effect) => boolean): Borne[] {
  const found: Borne[] = [];
  for (const { id, effects } of state.creatures)
    for (const effect of effects) if (passes(effect)) found.push({ on: { who: id }, effect });
  for (const { name, effects } of state.areas)
    for (const effect of effects) if (passes(effect)) found.push({ on: { area: name }, effect });
  return found;
}

export function endEffect(play: Play, on: Bearer, effect: Effect, cause: EndCause): void {
  play.emit({ type: 'effect-ended', on, id: effect.id });
  play.tell({ kind: 'effect-ended', on, source: effect.source, cause });
  if (effect.afterConcentration === undefined) return;
  const caster = findCreature(play.state, effect.caster ?? '');
  if (
    caster?.concentrating?.effect === effect.id &&
    effectsWhere(play.state, ({ id }) => id === effect.id).length === 0
  ) {
    play.emit({ type: 'concentrating', who: caster.id, concentrating: null });
  }
}

export function expireEffects(play: Play): void {
  const { state } = play;
  for (const { on, effect } of effectsWhere(
    state,
    ({ endsAt, owner }) => endsAt !== null && isDue(state, endsAt, owner),
  )) {
    endEffect(play, on, effect, 'expired');
  }
}

/** S11: an attack ends *invisibility* and *sanctuary*. */
export function endOnAttack(play: Play, who: string): void {
  for (const effect of effectsOn(play.state, { who }))
    if (ofKind(effect.triggers, 'end').some((end) => actsOn(end, 'attack')))
      endEffect(play, { who }, effect, 'attacked');
}

/** The spell that a caster concentrates on ends, or runs for the rounds that it has left. */
export function stopConcentrating(play: Play, who: string): void {
  const { concentrating } = play.creature(who);
  if (!concentrating) return;
  play.emit({ type: 'concentrating', who, concentrating: null });
  for (const { on, effect } of effectsWhere(play.state, ({ id }) => id === concentrating.effect)) {
    const { afterConcentration, ...lingering } = effect;
    if (afterConcentration)
      play.emit({ type: 'effect', on, effect: { ...lingering, endsAt: play.state.clock + afterConcentration } });
    else endEffect(play, on, effect, 'concentration');
  }
}
