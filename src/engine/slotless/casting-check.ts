import { type CasterContext, concentrationBonus } from '../casting/context.ts';
import { D20 } from '../checks.ts';
import type { Play } from '../play.ts';
import { addTerm, type Term } from '../result/terms.ts';
import type { Rulings } from '../schema/rulings.ts';
import { affinityOf } from './affinity.ts';
import { fatiguePenalty } from './fatigue.ts';

export type CastingVerdict = 'cast' | 'fizzled' | 'strained' | 'mishap';

const STRAINING_MARGIN = 5;
const BONUS_PER_STEP = 2;

class CastingCheck extends D20<CastingVerdict> {
  judge(face: number): CastingVerdict {
    if (this.passes(face)) return 'cast';
    if (this.dc - face - this.bonus < STRAINING_MARGIN) return 'fizzled';
    return face === 1 ? 'mishap' : 'strained';
  }
}

function dcTerms({ dcBase, dcPerLevel }: Rulings, effectiveLevel: number): Term[] {
  const terms: Term[] = [{ reason: 'effective-level', value: dcPerLevel * effectiveLevel }];
  return effectiveLevel > 0 && dcBase !== 0 ? [{ reason: 'base', value: dcBase }, ...terms] : terms;
}

/** A concentration check against the spell's level, with the fatigue and sleep debt of this moment (V2). */
export function castingCheck(play: Play, context: CasterContext, take10: boolean): CastingVerdict {
  const { who, casting, caster } = context;
  const { rulings } = play.state;
  const creature = play.creature(who);
  const { effectiveLevel } = casting.spell;
  const bonus = [...concentrationBonus(context), ...affinityOf(context, rulings).terms];
  addTerm(bonus, 'longer-incantation', BONUS_PER_STEP * casting.extend);
  addTerm(bonus, 'fatigue', -fatiguePenalty(creature));
  if (caster?.rules.magic === 'arcane') addTerm(bonus, 'sleep-debt', -creature.sleep.debt);
  const options = { take10, naturalTwentyPasses: rulings.naturalTwentyCasts };
  const check = new CastingCheck('casting', dcTerms(rulings, effectiveLevel), play.modified('casting', bonus), options);
  return effectiveLevel === 0 && check.bonus >= 0 ? 'cast' : play.dice.roll(check);
}
