import type { Play } from '../play.ts';
import type { Creature, Night } from '../state/state.ts';

/** The pieces of a night. They are timestamps, so that time passes without touching them. */

export function restOf({ sleep: { night }, life }: Creature): 'awake' | 'resting' | 'interrupted' {
  if (!night || life.diedAt !== null) return 'awake';
  return night.restingSince === null ? 'interrupted' : 'resting';
}

export function isOnWatch(creature: Creature): boolean {
  return restOf(creature) === 'interrupted' && creature.sleep.night?.up === 'watch';
}

/** The rounds of rest since the last break. */
export function pieceOf({ restingSince }: Night, clock: number): number {
  return Math.max(0, clock - (restingSince ?? clock));
}

type Break = Pick<Night, 'restingSince' | 'up' | 'lastPiece'> & { readonly interrupts?: boolean };

/** Closes the current piece, in the way that `next` says. */
function breakRest(play: Play, who: string, next: (night: Night, piece: number) => Break): void {
  const { clock } = play.state;
  const { sleep } = play.creature(who);
  const { night } = sleep;
  if (!night) return;
  const piece = pieceOf(night, clock);
  const { restingSince, up, lastPiece, interrupts } = next(night, piece);
  const wasResting = night.restingSince !== null && night.restingSince <= clock;
  play.emit({
    type: 'sleep',
    who,
    sleep: {
      ...sleep,
      awakeSince: wasResting ? clock : sleep.awakeSince,
      night: {
        rested: night.rested + piece,
        restingSince,
        interruptions: night.interruptions + (interrupts ? 1 : 0),
        ...(up && { up }),
        ...(lastPiece && { lastPiece }),
        ...(night.began && { began: night.began }),
      },
    },
  });
}

/** A watch interrupts only rest that has begun (S3). So a first watch is no interruption, and two in a row are one. */
export function getUp(play: Play, who: string, up: 'watch' | 'alarm'): void {
  breakRest(play, who, ({ lastPiece }, piece) => ({
    restingSince: null,
    up,
    lastPiece: piece || lastPiece,
    interrupts: piece > 0,
  }));
}

/** A fight is one interruption, with whatever broke the rest just before (S3). A watch goes on through it. */
export function rouse(play: Play, who: string): void {
  if (isOnWatch(play.creature(who))) return;
  breakRest(play, who, ({ restingSince, up, interruptions }, piece) => ({
    restingSince: null,
    up: restingSince === null ? up : 'fight',
    interrupts: piece > 0 || interruptions === 0,
  }));
}

/** Rest starts at once, or else when the creature's fight or longer incantation is over. */
export function restStart(play: Play, who: string): Pick<Night, 'restingSince' | 'up'> {
  const { clock, turns } = play.state;
  if (turns?.order.includes(who)) return { restingSince: null, up: 'fight' };
  const { pending } = play.creature(who);
  return { restingSince: Math.max(clock, pending && pending.casting.extend > 0 ? pending.endsAt : 0) };
}

export function lieDown(play: Play, who: string): void {
  breakRest(play, who, ({ lastPiece }) => ({ ...restStart(play, who), lastPiece }));
}

function restingSince(play: Play, who: string): number | undefined {
  return play.creature(who).sleep.night?.restingSince ?? undefined;
}

/** A spell cast outside a watch or a fight is an interruption of its own (S3). */
export function stirForCasting(play: Play, who: string): void {
  if (restingSince(play, who) !== undefined)
    breakRest(play, who, () => ({ restingSince: play.state.clock, interrupts: true }));
}

/** A longer incantation is not rest (V6). */
export function startChanting(play: Play, who: string, endsAt: number): void {
  if (restingSince(play, who) !== undefined) breakRest(play, who, () => ({ restingSince: endsAt }));
}

export function stopChanting(play: Play, who: string): void {
  const { clock } = play.state;
  if ((restingSince(play, who) ?? clock) > clock) lieDown(play, who);
}
