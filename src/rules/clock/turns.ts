import { complete } from '../casting/casting.ts';
import { expireEffects } from '../effects/ending.ts';
import type { Ending, Play } from '../play.ts';
import type { Step } from '../schema/steps.ts';
import { lapseReadied, passTime } from './passing.ts';

/** A new order keeps the turn with whoever has it, so that a latecomer can join. */
export function initiative(play: Play, { order, turn }: Step<'initiative'>): Ending {
  const { turns, clock } = play.state;
  if (order.length === 0 && !turns) return { reason: 'no-fight' };
  const current = Math.max(0, order.indexOf(turn ?? turns?.order[turns.current] ?? ''));
  play.emit({
    type: 'turns',
    turns: order.length === 0 ? null : { order, current, startedAt: turns?.startedAt ?? clock },
  });
  expireEffects(play);
  return 'done';
}

/** The next living creature's turn. Its effects, readied action and casting end just before it. */
export function nextTurn(play: Play): Ending {
  const { turns } = play.state;
  if (!turns) return { reason: 'no-fight' };
  const { order } = turns;
  const after = [...order.slice(turns.current + 1), ...order.slice(0, turns.current + 1)];
  const who = after.find((id) => play.creature(id).life.diedAt === null) ?? after[0] ?? '';
  const current = order.indexOf(who);
  play.emit({ type: 'turns', turns: { ...turns, current } });
  if (current <= turns.current) passTime(play, 1);
  return beginTurn(play, who, turns.startedAt);
}

/** The turn has just come to `who`, in a fight that began at round `startedAt`. */
export function beginTurn(play: Play, who: string, startedAt: number): Ending {
  expireEffects(play);
  const { readied, pending } = play.creature(who);
  if (readied) lapseReadied(play, who);
  play.tell({ kind: 'turn-began', who, round: play.state.clock - startedAt + 1 });
  if (!pending || pending.endsAt > play.state.clock) return 'done';
  play.result.who = who;
  return complete(play, who, {});
}
