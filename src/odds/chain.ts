import { TooComplex } from '../dice/enumerate.ts';
import { lcm, type Weight } from '../dice/fraction.ts';
import type { Outcome } from '../rules/result/result.ts';
import { fatigueOf } from '../rules/slotless/fatigue.ts';
import type { SpellSource } from '../rules/spell/source.ts';
import { creatureOf, type State } from '../rules/state/state.ts';
import { MINUTE, roundsOf } from '../rules/time.ts';
import { type Fall, fallsOf, outcomeOf } from './branches.ts';
import type { Progress } from './result.ts';
import { type Scope, type SequenceStep, scopeOf } from './scope.ts';
import { type Key, keyOf } from './state-key.ts';

/** The states that a run of steps can pass through, equal ones merged. The rules run once for each state and step. */

export interface Edge extends Weight {
  readonly outcome: Outcome;
  readonly to: Node;
}

export interface Node {
  readonly index: number;
  /** The first state found with this key stands for all of them. */
  readonly state: State;
  readonly standing: string;
  /** By kind of step. */
  readonly edges: (readonly Edge[])[];
  /** The last layer that holds it. */
  seen: number;
}

export interface Chain {
  /** Layer t holds the states before step t. The last holds those at the end. */
  readonly layers: readonly (readonly Node[])[];
  /** Equal steps are of one kind. */
  readonly kinds: readonly number[];
  readonly nodes: readonly Node[];
  /** A denominator for every edge. */
  readonly outOf: bigint;
}

export interface ChainOptions {
  /** One step is repeated and only its successes count, so a state with no hope left is not followed. */
  readonly untilHopeless?: boolean;
  readonly progress?: Progress;
}

const MOST_RUNS = 400_000;
const MOST_VISITS = 4_000_000;
const FAILURES: readonly Outcome[] = ['forgotten', 'disrupted', 'spoiled', 'fizzled', 'strained', 'mishap', 'refused'];

/**
 * Whether a fall is a failure that leaves the caster no better off, now or later: nothing has changed but fatigue and
 * the date, which never help, and repeating it cannot let the fatigue clear.
 */
function onlyWorsens({ watched, horizon }: Scope, from: Node, fall: Fall, key: Key): boolean {
  if (key.standing !== from.standing || !FAILURES.includes(outcomeOf(fall))) return false;
  const { state } = fall.value;
  const rounds = state.clock - from.state.clock;
  if (rounds === 0) return true;
  const who = watched[0] as string;
  const { fatigue } = creatureOf(state, who);
  const recovery = state.rulings.recoveryMinutes * MINUTE;
  const left = fatigue.clearsAt - state.clock;
  const stays = (left === recovery && rounds < recovery) || Math.min(left, recovery) > horizon;
  return stays && fatigueOf(fatigue) >= fatigueOf(creatureOf(from.state, who).fatigue);
}

/** It gives up, after noting it in `lengths`, on meeting a step that takes longer than was thought. */
function explore(
  scope: Scope,
  steps: readonly SequenceStep[],
  kinds: readonly number[],
  lengths: number[],
  spells: SpellSource,
  { untilHopeless, progress }: ChainOptions,
): Chain | undefined {
  const end = scope.start.clock + scope.horizon;
  const nodes: Node[] = [];
  const byKey = new Map<string, Node>();
  const nodeOf = (state: State, { whole, standing }: Key): Node => {
    let node = byKey.get(whole);
    if (!node) {
      node = { index: nodes.length, state, standing, edges: [], seen: 0 };
      nodes.push(node);
      byKey.set(whole, node);
    }
    return node;
  };
  const layers = [[nodeOf(scope.start, keyOf(scope, scope.start, end))]];
  const hopeless = nodeOf(scope.start, { whole: 'hopeless', standing: '' });
  const noHope: readonly Edge[] = [{ ways: 1n, outOf: 1n, outcome: 'failed', to: hopeless }];
  hopeless.edges[0] = noHope;
  let outOf = 1n;
  let runs = 0;
  let visits = 0;

  const edgesOf = (node: Node, kind: number): readonly Edge[] | undefined => {
    const falls = fallsOf(node.state, steps[kind] as SequenceStep, spells, scope.focus);
    runs += falls.length;
    if (runs > MOST_RUNS) throw new TooComplex();
    for (const { value } of falls) {
      if (value.state.clock - node.state.clock <= (lengths[kind] as number)) continue;
      lengths[kind] = value.state.clock - node.state.clock;
      return undefined;
    }
    const keys = falls.map(({ value }) => keyOf(scope, value.state, end));
    if (untilHopeless && falls.every((fall, index) => onlyWorsens(scope, node, fall, keys[index] as Key)))
      return noHope;
    return falls.map((fall, index) => {
      outOf = lcm(outOf, fall.outOf);
      const to = nodeOf(fall.value.state, keys[index] as Key);
      return { ways: fall.ways, outOf: fall.outOf, outcome: outcomeOf(fall), to };
    });
  };

  for (const kind of kinds) {
    const next: Node[] = [];
    for (const node of layers.at(-1) as Node[]) {
      const edges = node.edges[kind] ?? edgesOf(node, kind);
      if (!edges) return undefined;
      node.edges[kind] = edges;
      for (const { to } of edges) {
        if (to.seen === layers.length) continue;
        to.seen = layers.length;
        next.push(to);
      }
    }
    visits += next.length;
    if (visits > MOST_VISITS) throw new TooComplex();
    progress?.(layers.length / kinds.length);
    layers.push(next);
  }
  return { layers, kinds, nodes, outOf };
}

/** Steps that are the same object share their work. */
export function chainOf(
  start: State,
  who: string,
  sequence: readonly SequenceStep[],
  spells: SpellSource,
  options: ChainOptions = {},
): Chain {
  const steps = [...new Set(sequence)];
  const kinds = sequence.map((step) => steps.indexOf(step));
  const lengths = steps.map((step) => (step.do === 'wait' || step.do === 'rest' ? roundsOf(step) : 0));
  for (;;) {
    const horizon = kinds.reduce((sum, kind) => sum + (lengths[kind] as number), 0);
    const chain = explore(scopeOf(start, who, steps, spells, horizon), steps, kinds, lengths, spells, options);
    if (chain) return chain;
  }
}
