import { type Distribution, meanOf } from '../dice/distribution.ts';
import { type Fraction, fractionsOver, waysOver } from '../dice/fraction.ts';
import type { Outcome } from '../result/result.ts';
import type { SpellSource } from '../spell/source.ts';
import type { State } from '../state/state.ts';
import { outOfTurn } from './branches.ts';
import { type Chain, chainOf, layersOf } from './chain.ts';
import type { Chances, Odds } from './result.ts';
import type { SequenceStep } from './scope.ts';
import { successesOf } from './successes.ts';

export function countsOf(distribution: Distribution): Pick<Odds, 'successes' | 'mean'> {
  const fraction = fractionsOver(distribution.outOf);
  return { successes: distribution.ways.map(fraction), mean: fraction(meanOf(distribution).ways) };
}

/** For each step, the ways to each outcome, out of the chain's denominator once for every step so far. */
function talliesOf(chain: Chain): Map<Outcome, bigint>[] {
  const { kinds, outOf } = chain;
  const layers = layersOf(chain);
  let now = [1n];
  return kinds.map((kind, place) => {
    const next: bigint[] = [];
    const tally = new Map<Outcome, bigint>();
    for (const { index, edges } of layers[place] ?? []) {
      for (const edge of edges[kind] ?? []) {
        const ways = (now[index] as bigint) * waysOver(edge, outOf);
        next[edge.to.index] = (next[edge.to.index] ?? 0n) + ways;
        tally.set(edge.outcome, (tally.get(edge.outcome) ?? 0n) + ways);
      }
    }
    now = next;
    return tally;
  });
}

/** The exact odds of one caster's casts, waits and rests, played in order. Each figure is worked out on request. */
export class SequenceOdds {
  private readonly chain: Chain;
  private known: Map<Outcome, bigint>[] | undefined;

  /** The steps have been read. Give the same object for a step that comes again. */
  constructor(state: State, steps: readonly SequenceStep[], spells: SpellSource) {
    const [who, other] = new Set(steps.flatMap((step) => ('spell' in step ? [step.who] : [])));
    if (who === undefined || other !== undefined) throw new RangeError('A sequence has exactly one caster');
    this.chain = chainOf(outOfTurn(state), who, steps, spells);
  }

  /** The chance of each outcome of the step at that place, from 0. */
  outcomes(place: number): Chances {
    const fraction = fractionsOver(this.chain.outOf ** BigInt(place + 1));
    return Object.fromEntries([...(this.tallies()[place] ?? [])].map(([outcome, ways]) => [outcome, fraction(ways)]));
  }

  /** The mean number of steps with that outcome, among the first `steps` or else all. */
  expected(outcome: Outcome, steps?: number): Fraction {
    const { outOf } = this.chain;
    const tallies = this.tallies().slice(0, steps);
    const ways = tallies.reduce((sum, tally) => sum * outOf + (tally.get(outcome) ?? 0n), 0n);
    return fractionsOver(outOf ** BigInt(tallies.length))(ways);
  }

  /** Item k is the chance that exactly k steps have that outcome. */
  distribution(outcome: Outcome): readonly Fraction[] {
    return countsOf(successesOf(this.chain, outcome)).successes;
  }

  private tallies(): Map<Outcome, bigint>[] {
    this.known ??= talliesOf(this.chain);
    return this.known;
  }
}
