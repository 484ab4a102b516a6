import { rollAmount } from '../landing/amounts.ts';
import type { Ending, Play } from '../play.ts';
import type { Mishap } from '../result/result.ts';
import { MISHAPS, type MishapId, type Step } from '../schema/steps.ts';

const SURGE_DIE = 6;

function describe(id: MishapId, spellLevel: number): Mishap {
  return { id, die: MISHAPS.indexOf(id) + 1, ...(id === 'surge' && { damage: `${spellLevel}d${SURGE_DIE}` }) };
}

/** Nothing is applied until the GM says so (V3). */
export function offerMishap(play: Play, who: string, spellLevel: number): void {
  const id = MISHAPS[play.dice.sum({ id: 'mishap', count: 1, sides: MISHAPS.length }) - 1] ?? MISHAPS[0];
  play.emit({ type: 'mishap', who, mishap: { id, spellLevel } });
  play.result.mishap = describe(id, spellLevel);
}

export function settleMishap(play: Play, { who, choice }: Step<'mishap'>): Ending {
  const offered = play.creature(who).mishap;
  if (!offered) return { reason: 'no-mishap' };
  play.emit({ type: 'mishap', who, mishap: null });
  const id = choice ?? offered.id;
  if (id === 'none') return 'done';
  play.result.mishap = describe(id, offered.spellLevel);
  if (id === 'surge') {
    const rule = {
      count: offered.spellLevel,
      sides: SURGE_DIE,
      plus: 0,
      heals: false,
      factor: 1,
      maximized: false,
      extra: 0,
      halved: false,
    };
    play.result.amounts = [rollAmount(play, rule, who)];
  }
  return 'done';
}
