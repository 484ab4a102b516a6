import * as v from 'valibot';
import { extended, featsOf } from '../casting/metamagic.ts';
import { either } from '../schema/fields.ts';
import { asDice, type Formula, formula } from '../spell/formula.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import { MAX_ROUNDS } from '../time.ts';
import { lastOf, operation } from './common.ts';
import type { Impact, Landing } from './impact.ts';

/** How long the effect stays on its bearer, where that is not the stat block's duration. With 0 it leaves none. */
export const duration = operation('duration', {
  rounds: either((input) => typeof input === 'string', v.literal('permanent'), formula(0, MAX_ROUNDS)),
});

function rollRounds({ play, figures: { casterLevel } }: Landing, rounds: Formula): number {
  const { count, sides, plus = 0, times = 1 } = asDice(rounds);
  const dice = atCasterLevel(count, casterLevel);
  const rolled = dice > 0 ? play.dice.sum({ id: 'duration', count: dice, sides }) : 0;
  return (rolled + atCasterLevel(plus, casterLevel)) * times;
}

/** The stat block's duration, which is rolled once for all the targets. */
function statedRounds(landing: Landing): number | null {
  const { kind, rounds, dice } = landing.spell.duration;
  if ((kind !== 'timed' && kind !== 'concentration') || (rounds === undefined && !dice)) return null;
  const rolled =
    landing.rolls.get('duration')?.rolled ?? (dice ? rollRounds(landing, { ...dice, times: dice.unitRounds }) : 0);
  landing.rolls.set('duration', { rolled });
  return atCasterLevel(rounds ?? 0, landing.figures.casterLevel) + rolled;
}

/** The rounds that an effect will last; `null` has no set end. */
export function roundsOn(landing: Landing, impact: Impact): number | null {
  const { aim, figures, spell } = landing;
  const own = lastOf(impact.operations, 'duration')?.rounds;
  if (own === 0) return 0;
  if (aim.durationRounds !== undefined) return aim.durationRounds;
  const rounds = own === 'permanent' ? null : own === undefined ? statedRounds(landing) : rollRounds(landing, own);
  const extensible = own === undefined ? spell.duration.kind === 'timed' : spell.duration.kind !== 'instantaneous';
  return rounds !== null && extensible ? extended(rounds, featsOf(figures.metamagic)) : rounds;
}
