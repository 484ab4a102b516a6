import { stirForCasting } from '../clock/resting.ts';
import { activate } from '../items/activation.ts';
import { BONDED_OBJECT, spendCharge } from '../items/uses.ts';
import { stopConcentrating } from '../lasting/ending.ts';
import type { Play } from '../play.ts';
import type { CastOutcome } from '../result/result.ts';
import type { Term } from '../result/terms.ts';
import type { Distraction } from '../schema/fields.ts';
import { castingCheck } from '../slotless/casting-check.ts';
import { offerMishap } from '../slotless/mishap.ts';
import { recalls } from '../slotless/spellbook.ts';
import { spendSlot } from '../standard/spending.ts';
import type { Casting } from '../state/state.ts';
import type { CastPlan } from './attempt.ts';
import { isSwift } from './casting-time.ts';
import { barredBy, refuseUnable } from './components.ts';
import { concentrate, distractionsOf, isTriggered } from './concentration.ts';
import { tireBy, tireByLoss } from './disturbance.ts';
import type { Footing } from './footing.ts';

/** The stages that a spell and a counterspell share. */

const DEAFNESS: readonly Term[] = [{ reason: 'deafness', value: 20 }];
const NOTHING_CHECKED: readonly string[] = [];

function pay(play: Play, who: string, { formed, caster, slot, bondedObject, charges }: CastPlan): void {
  if (slot && caster) spendSlot(play, who, caster, slot);
  if (bondedObject) {
    play.emit({ type: 'used', who, key: BONDED_OBJECT, daily: true, used: 1 });
    play.charge({ bondedObject });
  }
  for (const charge of charges) spendCharge(play, who, charge);
  const { materialGp } = formed.casting;
  if (materialGp !== undefined) play.charge({ materialGp });
}

function lose(
  play: Play,
  who: string,
  casting: Casting,
  footing: Footing,
  outcome: 'disrupted' | 'spoiled',
): CastOutcome {
  const fatigue = tireByLoss(play, who, casting, footing);
  if (fatigue) play.charge({ fatigue });
  return outcome;
}

/** Stages 2 and 3: how the casting ends there, or else the standing conditions that it has checked. */
export function start(
  play: Play,
  who: string,
  attempt: CastPlan,
  given: readonly Distraction[] | undefined,
): CastOutcome | readonly string[] {
  const { casting, footing } = attempt.formed;
  const { book, heldCharge, concentrating, sleep } = play.creature(who);
  const distractions = distractionsOf(attempt.formed, given);
  play.result.spell = casting.spell;
  play.result.provokes =
    !isSwift(casting.spell) && !isTriggered(casting) && !distractions.some(({ kind }) => kind === 'defensive');
  if (play.state.rules === 'slotless' && attempt.caster && !recalls(play, book, attempt.caster, casting.spell))
    return 'forgotten';

  if (sleep.night) stirForCasting(play, who);
  if (concentrating) stopConcentrating(play, who);
  if (heldCharge) {
    play.emit({ type: 'held-charge', who, heldCharge: null });
    play.tell({ kind: 'charge-lost', who, spell: heldCharge.casting.spell.id });
  }
  const failure = attempt.activation && activate(play, who, casting, attempt.activation);
  if (failure !== 'fizzled') pay(play, who, attempt);
  if (failure) return failure;
  return (
    concentrate(play, who, casting, footing, distractions, NOTHING_CHECKED) ??
    lose(play, who, casting, footing, 'disrupted')
  );
}

/** Whether something since the casting began has taken away what it needs. */
function isStifled(casting: Casting, { profile }: Footing): boolean {
  if (profile.conditions.length === 0) return false;
  return Boolean(
    refuseUnable(profile) ??
      ((casting.verbal && barredBy(profile, 'verbal')) || (casting.somatic && barredBy(profile, 'somatic'))),
  );
}

/** Stages 5 and 6. */
export function finish(play: Play, who: string, casting: Casting, footing: Footing, take10: boolean): CastOutcome {
  if (isStifled(casting, footing)) {
    play.result.cause = 'component-lost';
    return lose(play, who, casting, footing, 'spoiled');
  }
  const deaf = casting.verbal && footing.profile.conditions.includes('deafened');
  if (!play.escapes('armor', casting.armor) || (deaf && !play.escapes('deafness', DEAFNESS)))
    return lose(play, who, casting, footing, 'spoiled');

  const checks = casting.castingCheck && play.state.rules === 'slotless';
  const verdict = checks ? castingCheck(play, who, casting, footing, take10) : 'cast';
  const fatigue = verdict === 'fizzled' ? undefined : tireBy(play, who, casting, footing);
  if (fatigue) play.charge({ fatigue });
  if (verdict === 'mishap') offerMishap(play, who, casting.spell.level);
  return verdict;
}
