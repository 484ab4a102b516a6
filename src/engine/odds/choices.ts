import { fractionOf, isGreater, sumOf, weightOf } from '../dice/fraction.ts';
import { rulesOf } from '../rule-set.ts';
import { MAX_EXTEND } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import { creatureOf, type State } from '../state/state.ts';
import { type Branch, branchesOf, outOfTurn, weightOfOutcome } from './branches.ts';
import { type Asked, castStep, chantOf, risksCastingCheck, waited, waitsBefore } from './moves.ts';
import { changesIn } from './relevance.ts';
import type { Choice, ChoiceOdds, Choices } from './result.ts';

function rowOf(choice: Choice, who: string, branches: readonly Branch[]): ChoiceOdds {
  const added = ({ value }: Branch): number => value.result.cost?.fatigue?.added ?? 0;
  const { result, state } = (branches.at(-1) as Branch).value;
  const nights = result.happenings?.find((happening) => happening.kind === 'night-ended' && happening.who === who);
  return {
    ...choice,
    rounds: choice.waitRounds + Math.max(1, chantOf(branches) ?? 0),
    chance: fractionOf(weightOfOutcome(branches, 'cast')),
    mishap: fractionOf(weightOfOutcome(branches, 'mishap')),
    fatigue: Math.max(...branches.map(added)),
    tiring: fractionOf(sumOf(branches.filter((branch) => added(branch) > 0))),
    sleeplessNights: nights?.kind === 'night-ended' ? nights.count : 0,
    sleepDebt: creatureOf(state, who).sleep.debt,
  };
}

function beats(row: ChoiceOdds, other: ChoiceOdds): boolean {
  return isGreater(weightOf(row.chance), weightOf(other.chance));
}

/**
 * The ways to make one attempt: each number of steps until the check cannot fail or sleepless nights make it
 * hopeless, and taking 10 or waiting first wherever that beats all that is as quick.
 */
export function choicesOf(table: State, of: Asked, spells: SpellSource): Choices {
  const state = outOfTurn(table);
  if (!rulesOf(state).usesCastingCheck) return { choices: [] };
  const { who } = of;
  const changes = changesIn(state, who);
  const { debt } = creatureOf(state, who).sleep;
  const rows: ChoiceOdds[] = [];
  for (let extend = 0; extend <= MAX_EXTEND; extend++) {
    const now = branchesOf(state, castStep(of, extend, false), spells);
    const chant = chantOf(now);
    if (chant === undefined) break;
    const plain = rowOf({ waitRounds: 0, extend, take10: false }, who, now);
    rows.push(plain);
    let risky = risksCastingCheck(now);
    for (const waitRounds of waitsBefore(state, who, changes, chant)) {
      const then = waited(state, waitRounds, spells);
      for (const take10 of waitRounds === 0 ? [true] : [false, true]) {
        const branches = branchesOf(then, castStep(of, extend, take10), spells);
        if (chantOf(branches) !== undefined) rows.push(rowOf({ waitRounds, extend, take10 }, who, branches));
        risky ||= !take10 && risksCastingCheck(branches);
      }
    }
    if (!risky || (plain.sleeplessNights > 1 && plain.sleepDebt > debt && plain.chance === '0')) break;
  }
  rows.sort((a, b) => a.rounds - b.rounds || Number(a.take10) - Number(b.take10) || a.waitRounds - b.waitRounds);
  const choices = rows.filter(
    (row, place) => (row.waitRounds === 0 && !row.take10) || rows.slice(0, place).every((other) => beats(row, other)),
  );
  const sure = choices.find(({ chance }) => chance === '1');
  return { choices, ...(sure && { sure }) };
}
