import { type Decision, decide, type RuleKind } from '../decide.ts';
import { type Branch, enumerate, type Focus, TooComplex } from '../dice/enumerate.ts';
import { productOf, sumOf } from '../dice/fraction.ts';
import { ticksOn } from '../landing/triggers.ts';
import type { CheckResult } from '../result/result.ts';
import type { Step } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import { creatureOf, type State } from '../state/state.ts';

type Way = Branch<Decision, CheckResult>;

const MOST_STATES = 2000;

/** The damage of one round is forgotten in the next. */
function keyOf({ creatures }: State, start: State): string {
  const changed = creatures.filter((creature) => !start.creatures.includes(creature));
  return JSON.stringify(changed, (field, value) => (field === 'sheet' || field === 'lastDamage' ? undefined : value));
}

function merged(ways: readonly Way[], start: State): Way[] {
  const byKey = new Map<string, Way>();
  for (const way of ways) {
    const key = keyOf(way.value.state, start);
    const same = byKey.get(key);
    byKey.set(key, same ? { ...same, ...sumOf([same, way]) } : way);
  }
  if (byKey.size > MOST_STATES) throw new TooComplex();
  return [...byKey.values()];
}

/**
 * A long casting while something burns its caster or a target, played as `begin`, a `wait` for each round and `complete`,
 * so that the dice of the rounds add up instead of multiplying. None for any other casting.
 */
export function roundByRound(
  start: State,
  step: Step<'cast'>,
  spells: SpellSource,
  focus: Focus<CheckResult>,
): Way[] | undefined {
  const { who, modifiers, targets = [] } = step;
  const burns = (state: State): boolean => [{ id: who }, ...targets].some(({ id }) => ticksOn(creatureOf(state, id)));
  if (start.turns || !burns(start)) return undefined;
  const play = (state: State, next: Step<RuleKind>): Way[] =>
    enumerate((dice) => decide(state, next, dice, spells), focus);
  const then = (way: Way, next: Step<RuleKind>): Way[] =>
    play(way.value.state, { ...next, modifiers }).map((later) => ({
      ...later,
      ...productOf(way, later),
      checks: [...way.checks, ...later.checks],
    }));

  const { times: _, ...fields } = step;
  const first = play(start, { ...fields, do: 'begin' });
  let open = first.filter(({ value }) => value.result.outcome === 'begun');
  const spell = open[0]?.value.result.spell;
  if (!spell || spell.castingRounds < 2) return undefined;
  let left = spell.castingRounds;
  for (; left > 1 && open.some(({ value }) => burns(value.state)); left--)
    open = merged(
      open.flatMap((way) => then(way, { do: 'wait', rounds: 1 })),
      start,
    );
  const ended = open.flatMap((way) =>
    creatureOf(way.value.state, who).pending
      ? then(way, { do: 'complete', who })
      : then(way, { do: 'wait', rounds: left }).map((lost): Way => {
          const { state, events, result } = lost.value;
          return { ...lost, value: { state, events, result: { ...result, outcome: 'disrupted', spell } } };
        }),
  );
  return [...first.filter(({ value }) => value.result.outcome !== 'begun'), ...ended];
}
