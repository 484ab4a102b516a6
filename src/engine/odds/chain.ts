import { TooComplex } from '../dice/enumerate.ts';
import { lcm, type Weight } from '../dice/fraction.ts';
import type { Outcome } from '../result/result.ts';
import type { SpellSource } from '../spell/source.ts';
import type { State } from '../state/state.ts';
import { roundsOf } from '../time.ts';
import { type Branch, branchesOf, outcomeOf } from './branches.ts';
import { onlyWorsens } from './hopeless.ts';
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
  readonly key: Key;
  /** By kind of step. */
  readonly edges: (readonly Edge[] | undefined)[];
}

export interface Chain {
  readonly first: Node;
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

const MOST_RUNS = 200_000;
/** From so many runs on, a question is judged by what its next steps would cost at this pace, so as to be refused early. */
const TRIAL_RUNS = 15_000;
const STEPS_FORESEEN = 8;
/** A single step that finds more new states than this is an explosion, and is refused before it spreads. */
const MOST_FOUND = 8000;
const MOST_VISITS = 4_000_000;

function reachedFrom(layer: readonly Node[], kind: number): Node[] {
  const next = new Set<Node>();
  for (const { edges } of layer) for (const { to } of edges[kind] ?? []) next.add(to);
  return [...next];
}

/** Layer t holds the states before step t. */
export function layersOf({ first, kinds }: Chain): Node[][] {
  const layers = [[first]];
  let visits = 0;
  for (const kind of kinds.slice(0, -1)) {
    const layer = reachedFrom(layers.at(-1) as Node[], kind);
    visits += layer.length;
    if (visits > MOST_VISITS) throw new TooComplex();
    layers.push(layer);
  }
  return layers;
}

class Explorer {
  readonly nodes: Node[] = [];
  readonly first: Node;
  outOf = 1n;
  private runs = 0;
  private followed = 0;
  private readonly byKey = new Map<string, Node>();
  private readonly scope: Scope;
  private readonly steps: readonly SequenceStep[];
  private readonly spells: SpellSource;
  private readonly noHope: readonly Edge[] | undefined;

  constructor(scope: Scope, steps: readonly SequenceStep[], spells: SpellSource, untilHopeless: boolean) {
    this.scope = scope;
    this.steps = steps;
    this.spells = spells;
    this.first = this.nodeOf(scope.start, this.keyOf(scope.start));
    if (!untilHopeless) return;
    const hopeless = this.nodeOf(scope.start, { rest: '', whole: 'hopeless' });
    this.noHope = [{ ways: 1n, outOf: 1n, outcome: 'failed', to: hopeless }];
    hopeless.edges[0] = this.noHope;
  }

  /** Finds where a step leads from each state, and gives the most rounds that it took. */
  follow(layer: readonly Node[], kind: number, stepsLeft: number): number {
    const most = this.nodes.length + MOST_FOUND;
    const fresh = layer.filter(({ edges }) => !edges[kind]);
    const foreseen = this.followed + fresh.length * Math.min(stepsLeft, STEPS_FORESEEN);
    let longest = 0;
    for (const node of fresh) {
      const branches = branchesOf(node.state, this.steps[kind] as SequenceStep, this.spells, this.scope.focus);
      this.runs += branches.length;
      const pace = this.runs / ++this.followed;
      if ((this.runs > TRIAL_RUNS && pace * foreseen > MOST_RUNS) || this.nodes.length > most) throw new TooComplex();
      for (const { value } of branches) longest = Math.max(longest, value.state.clock - node.state.clock);
      node.edges[kind] = this.edgesOf(node, branches);
    }
    return longest;
  }

  private edgesOf(from: Node, branches: readonly Branch[]): readonly Edge[] {
    const keys = branches.map(({ value }) => (value.state === from.state ? from.key : this.keyOf(value.state)));
    const isLost = (branch: Branch, index: number): boolean =>
      keys[index]?.rest === from.key.rest && onlyWorsens(this.scope, from.state, branch);
    if (this.noHope && branches.every(isLost)) return this.noHope;
    return branches.map((branch, index) => {
      this.outOf = lcm(this.outOf, branch.outOf);
      const to = this.nodeOf(branch.value.state, keys[index] as Key);
      return { ways: branch.ways, outOf: branch.outOf, outcome: outcomeOf(branch), to };
    });
  }

  private keyOf(state: State): Key {
    return keyOf(this.scope, state, this.scope.start.clock + this.scope.horizon);
  }

  private nodeOf(state: State, key: Key): Node {
    let node = this.byKey.get(key.whole);
    if (!node) {
      node = { index: this.nodes.length, state, key, edges: [] };
      this.nodes.push(node);
      this.byKey.set(key.whole, node);
    }
    return node;
  }
}

/** Steps that are the same object share their work. */
export function chainOf(
  start: State,
  who: string,
  sequence: readonly SequenceStep[],
  spells: SpellSource,
  { untilHopeless = false, progress }: ChainOptions = {},
): Chain {
  const steps = [...new Set(sequence)];
  const kinds = sequence.map((step) => steps.indexOf(step));
  const lengths = steps.map((step) => (step.do === 'wait' || step.do === 'rest' ? roundsOf(step) : 0));
  // Only the rules know how long a cast takes. One that outlasts the guess widens the horizon, and all starts again.
  for (;;) {
    const horizon = kinds.reduce((sum, kind) => sum + (lengths[kind] as number), 0);
    const explorer = new Explorer(scopeOf(start, who, steps, spells, horizon), steps, spells, untilHopeless);
    const { first, nodes } = explorer;
    let layer = [first];
    const fits = kinds.every((kind, place) => {
      const found = nodes.length;
      const longest = explorer.follow(layer, kind, kinds.length - place);
      if (longest > (lengths[kind] as number)) {
        lengths[kind] = longest;
        return false;
      }
      // When one step is repeated, a state is done with after its first visit.
      layer = steps.length === 1 ? nodes.slice(found) : reachedFrom(layer, kind);
      progress?.((place + 1) / kinds.length);
      return true;
    });
    if (fits) return { first, kinds, nodes, outOf: explorer.outOf };
  }
}
