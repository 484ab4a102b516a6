import { profileOf } from '../creature/profile.ts';
import { lastOf } from '../effects/common.ts';
import { beginEffect } from '../lasting/beginning.ts';
import { endEffect } from '../lasting/ending.ts';
import { changeLife, checkDeath, comeToLife, isPastHelp } from '../life/death.ts';
import { soak, temporaryHpOf } from '../life/temporary.ts';
import type { Play } from '../play.ts';
import type { Step } from '../schema/steps.ts';
import type { Life } from '../state/state.ts';

/** The table's last word on hit points and ability scores. */

/** The source of the temporary hit points that no spell gave. */
const BY_HAND = 'temporary-hp';

function withScores(old: Life['abilityDamage'], given: Life['abilityDamage']): Life['abilityDamage'] {
  const left = Object.entries({ ...old, ...given }).filter(([, points]) => points);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

function setTemporaryHp(play: Play, who: string, wanted: number): void {
  const own = play
    .creature(who)
    .effects.find(({ source, operations }) => source === BY_HAND && lastOf(operations, 'temporary-hp'));
  if (own) endEffect(play, { who }, own, 'corrected');
  const counter = wanted - temporaryHpOf(profileOf(play.creature(who)));
  if (counter < 0) soak(play, who, -counter);
  if (counter <= 0) return;
  const operations = [{ kind: 'temporary-hp', amount: 0, counted: true } as const];
  const id = play.state.lastEffect + 1;
  beginEffect(
    play,
    { who },
    { id, source: BY_HAND, isSpell: false, endsAt: null, operations, counter, dismissible: true },
  );
}

export function correctWounds(play: Play, step: Step<'correct'>): void {
  const { who, hp, temporaryHp, nonlethal, stable, abilityDamage, abilityDrain } = step;
  if ((hp ?? temporaryHp ?? nonlethal ?? stable ?? abilityDamage ?? abilityDrain) === undefined) return;
  const before = profileOf(play.creature(who));
  const { life } = before;
  const { con = life.conDrain, ...drained } = abilityDrain ?? {};
  // Constitution moves the maximum, so the scores come first.
  changeLife(play, who, {
    abilityDamage: withScores(life.abilityDamage, abilityDamage),
    abilityDrain: withScores(life.abilityDrain, drained),
    conDrain: con,
  });
  const { max = 0, current = 0 } = profileOf(play.creature(who)).hp ?? {};
  changeLife(play, who, {
    ...(hp !== undefined && { damage: Math.max(0, max - hp) || undefined }),
    nonlethal: (nonlethal ?? life.nonlethal) || undefined,
    stable: ((hp ?? current) < 0 && (stable ?? life.stable)) || undefined,
  });
  if (temporaryHp !== undefined) setTemporaryHp(play, who, temporaryHp);
  // Whoever died of a figure that was wrong did not die.
  if (life.diedAt !== null && isPastHelp(before) && !isPastHelp(profileOf(play.creature(who))))
    comeToLife(play, who, {});
  checkDeath(play, who);
}
