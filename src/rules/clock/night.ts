import { stopConcentrating } from '../effects/ending.ts';
import type { Ending, Play } from '../play.ts';
import type { Refusal } from '../result/refusal.ts';
import type { Step } from '../schema/steps.ts';
import { endLastingFatigue } from '../slotless/fatigue.ts';
import { isRestful } from '../standard/recovery.ts';
import type { Creature } from '../state/state.ts';
import { HOUR, roundsOf } from '../time.ts';
import { endNights } from './new-day.ts';
import { passTime } from './passing.ts';
import { breakRest, restedIn, restStart } from './resting.ts';

type Who = readonly string[] | undefined;

export function restOf({ sleep: { night } }: Creature): 'awake' | 'resting' | 'interrupted' {
  if (!night) return 'awake';
  return night.restingSince === null ? 'interrupted' : 'resting';
}

/** Acts on those of `who` that it makes sense for. It is refused only if that is nobody. */
function forEach(
  play: Play,
  who: Who,
  refuse: (rest: ReturnType<typeof restOf>) => Refusal | undefined,
  act: (id: string) => void,
): Ending {
  const ids = who ? [...new Set(who)] : play.state.creatures.map(({ id }) => id);
  const refusals = ids.map((id) => refuse(restOf(play.creature(id))));
  if (refusals[0] && refusals.every(Boolean)) return refusals[0];
  for (const [index, id] of ids.entries()) if (!refusals[index]) act(id);
  return 'done';
}

export function sleep(play: Play, who: Who): Ending {
  return forEach(
    play,
    who,
    (rest) => (rest === 'awake' ? undefined : { reason: 'already-resting' }),
    (id) => {
      const restingSince = restStart(play, id);
      const before = play.creature(id).sleep;
      const awakeSince = restingSince > play.state.clock ? before.awakeSince : restingSince;
      play.emit({
        type: 'sleep',
        who: id,
        sleep: { ...before, awakeSince, night: { rested: 0, restingSince, interruptions: 0 } },
      });
      endLastingFatigue(play, id);
      stopConcentrating(play, id);
    },
  );
}

/** V8: a broken night is one night, of the total of its pieces, in whole hours. */
export function wake(play: Play, who: Who): Ending {
  const { clock } = play.state;
  return forEach(
    play,
    who,
    (rest) => (rest === 'awake' ? { reason: 'not-resting' } : undefined),
    (id) => {
      const { night } = play.creature(id).sleep;
      if (!night) return;
      const rested = restedIn(night, clock);
      endNights(
        play,
        id,
        { count: 1, hours: Math.floor(rested / HOUR), end: clock, restful: isRestful(night, rested, clock) },
        null,
      );
    },
  );
}

export function interrupt(play: Play, who: Who): Ending {
  return forEach(
    play,
    who,
    (rest) => (rest === 'resting' ? undefined : { reason: rest === 'awake' ? 'not-resting' : 'already-interrupted' }),
    (id) => breakRest(play, id, null, 1),
  );
}

export function resume(play: Play, who: Who): Ending {
  return forEach(
    play,
    who,
    (rest) => (rest === 'interrupted' ? undefined : { reason: rest === 'awake' ? 'not-resting' : 'not-interrupted' }),
    (id) => breakRest(play, id, restStart(play, id), 0),
  );
}

/** A whole night. A first or last watch only shortens it; one in the middle also interrupts it. */
export function rest(play: Play, { hours, who, watches = [] }: Step<'rest'>): Ending {
  const begun = sleep(play, who);
  if (begun !== 'done') return begun;
  const length = roundsOf({ hours });
  const spans = watches.map((watch) => ({
    who: watch.who,
    from: roundsOf({ hours: watch.from }),
    to: roundsOf({ hours: watch.from + watch.hours }),
  }));
  const isUp = (id: string, at: number): boolean =>
    spans.some((span) => span.who.includes(id) && span.from <= at && at < span.to);
  const watchers = [...new Set(spans.flatMap((span) => span.who))].filter((id) => !who || who.includes(id));
  const moments = [...new Set([0, length, ...spans.flatMap(({ from, to }) => [from, to])])].sort((a, b) => a - b);
  for (const [index, at] of moments.slice(0, -1).entries()) {
    for (const id of watchers) {
      if (!isUp(id, at)) resume(play, [id]);
      else if (moments.slice(index, -1).every((later) => isUp(id, later))) wake(play, [id]);
      else if (at === 0) breakRest(play, id, null, 0);
      else interrupt(play, [id]);
    }
    passTime(play, (moments[index + 1] ?? length) - at);
  }
  wake(play, who);
  return 'done';
}
