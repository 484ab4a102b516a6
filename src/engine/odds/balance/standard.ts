import type { Caster } from '../../creature/casters.ts';
import { type Fraction, fractionOf, sumOf, type Weight, weightOf } from '../../dice/fraction.ts';
import { branchesOf, weightOfOutcome } from '../branches.ts';
import type { Assumptions, SpellLevelBalance, StandardFigures } from './result.ts';
import { after, NO_SPELLS, type Trial } from './trial.ts';

export function times(fraction: Fraction, factor: number): Weight {
  const { ways, outOf } = weightOf(fraction);
  return { ways: ways * BigInt(factor), outOf };
}

/** The spell is prepared in whichever kind of slot the caster has. A spontaneous caster is refused, and needs none. */
function chanceOf({ state, cast }: Trial, special: boolean): Fraction {
  const { who, as, spell } = cast;
  const ready = after(state, { do: 'prepare', who, as, spells: [{ spell, special }] });
  return fractionOf(weightOfOutcome(branchesOf(ready, cast, NO_SPELLS), 'cast'));
}

/** Every attempt spends a slot and has the same chance, so the mean is a product. */
export function standardFigures(trial: Trial, caster: Caster, level: number, day: Assumptions): StandardFigures {
  const ordinary = caster.slots.class[level] ?? 0;
  const slots = ordinary + (caster.slots.special[level] ?? 0);
  const chance = slots === 0 ? '0' : chanceOf(trial, ordinary === 0);
  const within = (attempts: number): Fraction => fractionOf(times(chance, Math.min(slots, attempts)));
  return { slots, chance, fight: within(day.rounds), day: within(day.fights * day.rounds) };
}

/** The spell levels cast in the day's fights, one slot a round from the highest down. */
export function standardPower(spells: readonly SpellLevelBalance[], { fights, rounds }: Assumptions): Fraction {
  let left = fights * rounds;
  const parts = spells.toReversed().map(({ spellLevel, standard }) => {
    const spent = Math.min(left, standard.slots);
    left -= spent;
    return times(standard.chance, spent * spellLevel);
  });
  return fractionOf(sumOf(parts));
}
