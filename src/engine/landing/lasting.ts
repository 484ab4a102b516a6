import { featsOf } from '../casting/metamagic.ts';
import { actsOn, lastOf } from '../effects/common.ts';
import { counterOf } from '../effects/counter.ts';
import { roundsOn } from '../effects/duration.ts';
import { familyOf } from '../effects/family.ts';
import type { Impact, Landing } from '../effects/impact.ts';
import { type Lasting, perform } from '../effects/operation.ts';
import { beginEffect, ownerOf } from '../lasting/beginning.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import type { Effect } from '../state/effect.ts';

function effectOf(landing: Landing, impact: Impact, id: number, rounds: number | null, operations: Lasting[]): Effect {
  const { play, who, spell, figures } = landing;
  const { duration } = spell;
  const { casterLevel } = figures;
  const stated = lastOf(spell.mechanics, 'undispellable');
  const undispellable = duration.kind === 'instantaneous' || (stated && (stated.curse ? 'curse' : true));
  const concentrates = duration.kind === 'concentration' && who !== undefined && !lastOf(impact.operations, 'duration');
  const counter = counterOf(landing, impact);
  const triggers = impact.operations.filter(({ on }) => on?.some((trigger) => trigger !== 'cast'));
  return {
    id,
    source: spell.id,
    isSpell: true,
    endsAt: rounds === null ? null : play.state.clock + rounds,
    operations,
    ...(triggers.length > 0 && { triggers }),
    ...(who !== undefined && { caster: who }),
    ...ownerOf(play.state, who),
    casterLevel,
    spellLevel: figures.level,
    saveDc: figures.saveDc,
    ...familyOf(landing, impact),
    ...(spell.descriptors.length > 0 && { descriptors: spell.descriptors }),
    ...(impact.harmful && { harmful: true }),
    ...(counter !== undefined && { counter }),
    // Where only the description says how it ends, the table must be able to end it.
    ...((duration.dismissible ||
      featsOf(figures.metamagic).some((feat) => feat.dismissible) ||
      duration.untilDischarged ||
      concentrates ||
      (rounds === null && duration.kind !== 'permanent')) && { dismissible: true }),
    ...(undispellable && { undispellable }),
    ...(concentrates && { afterConcentration: atCasterLevel(duration.afterRounds ?? 0, casterLevel) }),
  };
}

/** Performs what reaches one bearer, and starts the effect that it keeps, if any. */
export function affect(landing: Landing, impact: Impact, id: number): Effect | undefined {
  const { play, spell, aim } = landing;
  const operations = impact.operations.flatMap((one) => (actsOn(one, 'cast') && perform(landing, impact, one)) || []);
  const lasts = spell.duration.kind !== 'instantaneous' || aim.durationRounds !== undefined;
  const keeps =
    operations.length > 0 || lastOf(impact.operations, 'duration') || (lasts && impact.outcome === 'affected');
  const rounds = keeps ? roundsOn(landing, impact) : 0;
  if (rounds === 0) return undefined;
  const effect = effectOf(landing, impact, id, rounds, operations);
  beginEffect(play, impact.on, effect);
  return effect;
}
