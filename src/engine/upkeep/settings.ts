import type { Ending, Play } from '../play.ts';
import { rulesOf } from '../rule-set.ts';
import type { Step } from '../schema/steps.ts';
import { NO_FATIGUE } from '../state/state.ts';

/** Fatigue and sleep debt do not follow a table back to the standard rules. */
export function setRules(play: Play, step: Step<'rules'>): Ending {
  const rules = step.rules ?? play.state.rules;
  // A casting pays under the rules that it began with, and would be checked under the others.
  const busy = rules !== play.state.rules && play.state.creatures.find(({ pending }) => pending)?.pending;
  if (busy) return { reason: 'already-casting', spell: busy.casting.spell.id };
  const changed = Object.entries(step.rulings ?? {}).filter(([, value]) => value !== undefined);
  play.emit({ type: 'rules', rules, rulings: { ...play.state.rulings, ...Object.fromEntries(changed) } });
  for (const { id: who, fatigue, sleep } of rulesOf(play.state).usesFatigue ? [] : play.state.creatures) {
    if (fatigue.points + fatigue.lasting > 0) play.emit({ type: 'fatigue', who, fatigue: NO_FATIGUE });
    if (sleep.debt + sleep.shortNights > 0)
      play.emit({ type: 'sleep', who, sleep: { ...sleep, debt: 0, shortNights: 0 } });
  }
  return 'done';
}

export function noteSpell(play: Play, { spell, text, formula }: Step<'note'>): Ending {
  play.emit({ type: 'spell-noted', note: { spell, ...(text && { text }), ...(formula && { formula }) } });
  return 'done';
}

export function markFavorite(play: Play, { who, spell, on = true }: Step<'favorite'>): Ending {
  play.emit({ type: 'favorite', who, spell, on });
  return 'done';
}
