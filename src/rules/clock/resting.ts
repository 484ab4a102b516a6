import type { Play } from '../play.ts';
import type { Night } from '../state/state.ts';

/** The pieces of a night. They are timestamps, so that time passes without touching them. */

export function restedIn({ rested, restingSince }: Night, clock: number): number {
  return rested + Math.max(0, clock - (restingSince ?? clock));
}

/** Closes the current piece. The next starts at `restingSince`, or with `null` when the table says. */
export function breakRest(play: Play, who: string, restingSince: number | null, interruptions: number): void {
  const { clock } = play.state;
  const { sleep } = play.creature(who);
  const { night } = sleep;
  if (!night) return;
  const wasResting = night.restingSince !== null && night.restingSince <= clock;
  play.emit({
    type: 'sleep',
    who,
    sleep: {
      ...sleep,
      awakeSince: wasResting ? clock : sleep.awakeSince,
      night: { rested: restedIn(night, clock), restingSince, interruptions: night.interruptions + interruptions },
    },
  });
}

function restingSince(play: Play, who: string): number | undefined {
  return play.creature(who).sleep.night?.restingSince ?? undefined;
}

/** S3: a spell cast outside a watch or a fight is an interruption of its own. */
export function stirForCasting(play: Play, who: string): void {
  if (restingSince(play, who) !== undefined) breakRest(play, who, play.state.clock, 1);
}

/** V6: a longer incantation is not rest. */
export function startChanting(play: Play, who: string, endsAt: number): void {
  if (restingSince(play, who) !== undefined) breakRest(play, who, endsAt, 0);
}

export function stopChanting(play: Play, who: string): void {
  const { clock } = play.state;
  if ((restingSince(play, who) ?? clock) > clock) breakRest(play, who, clock, 0);
}

/** When a creature that lies down now starts to rest. */
export function restStart(play: Play, who: string): number {
  const { pending } = play.creature(who);
  return Math.max(play.state.clock, pending && pending.casting.extend > 0 ? pending.endsAt : 0);
}
