import type { Distribution } from '../dice/distribution.ts';
import { TooComplex } from '../dice/enumerate.ts';
import { waysOver } from '../dice/fraction.ts';
import type { Outcome } from '../rules/result/result.ts';
import type { Chain, Edge } from './chain.ts';
import type { Progress } from './result.ts';

/**
 * The successes still to come from a state, worked out from the last step back. The ways to each number of them lie
 * side by side in one integer, so that an edge costs one multiplication whatever that number.
 */
interface Future {
  readonly index: number;
  readonly least: number;
  readonly most: number;
  readonly parts: readonly Part[];
  packed: bigint;
}

interface Part {
  ways: bigint;
  readonly gain: number;
  readonly next: Future;
}

/** Below this many visits, looking for states with the same future costs more than it saves. */
const MERGE_FROM = 4000;
/** Bits of arithmetic: some seconds' worth. */
const MOST_WORK = 2e11;
const MOST_BITS_HELD = 8e8;

function partsOf(edges: readonly Edge[], later: readonly Future[], success: Outcome, outOf: bigint): Part[] {
  const parts: Part[] = [];
  for (const edge of edges) {
    const next = later[edge.to.index] as Future;
    const gain = edge.outcome === success ? 1 : 0;
    const same = parts.find((part) => part.next === next && part.gain === gain);
    if (same) same.ways += waysOver(edge, outOf);
    else parts.push({ ways: waysOver(edge, outOf), gain, next });
  }
  return parts;
}

function futureOf(index: number, parts: readonly Part[]): Future {
  let least = Infinity;
  let most = 0;
  for (const { gain, next } of parts) {
    least = Math.min(least, next.least + gain);
    most = Math.max(most, next.most + gain);
  }
  return { index, least, most, parts, packed: 0n };
}

/** For each step from the last to the first, the distinct futures of its states. */
function futuresOf({ layers, kinds, nodes, outOf }: Chain, success: Outcome): Future[][] {
  const merges = layers.reduce((visits, layer) => visits + layer.length, 0) > MERGE_FROM;
  let later = new Array<Future>(nodes.length).fill({ index: 0, least: 0, most: 0, parts: [], packed: 1n });
  let now = later.slice();
  return kinds.toReversed().map((kind, back) => {
    const futures: Future[] = [];
    const known = new Map<string, Future>();
    for (const node of layers[kinds.length - 1 - back] ?? []) {
      const parts = partsOf(node.edges[kind] ?? [], later, success, outOf);
      let likeness = '';
      if (merges) for (const { ways, gain, next } of parts) likeness += `${ways},${2 * next.index + gain};`;
      let future = merges ? known.get(likeness) : undefined;
      if (!future) {
        future = futureOf(futures.length, parts);
        futures.push(future);
        if (merges) known.set(likeness, future);
      }
      now[node.index] = future;
    }
    [later, now] = [now, later];
    return futures;
  });
}

/** The distribution of the number of steps that end in `success`. */
export function successesOf(chain: Chain, success: Outcome, progress?: Progress): Distribution {
  const outOf = chain.outOf ** BigInt(chain.kinds.length);
  const width = outOf.toString(2).length;
  const layers = futuresOf(chain, success);
  let work = 0;
  const workDone = layers.map((futures) => {
    let held = 0;
    for (const { least, most, parts } of futures) {
      held += (most - least + 1) * width;
      work += (most - least + 1) * width * parts.length;
    }
    if (work > MOST_WORK || held > MOST_BITS_HELD) throw new TooComplex();
    return work;
  });

  layers.forEach((futures, back) => {
    for (const future of futures) {
      for (const { ways, gain, next } of future.parts) {
        const shift = next.least + gain - future.least;
        const part = shift === 0 ? next.packed * ways : (next.packed * ways) << BigInt(shift * width);
        future.packed = future.packed === 0n ? part : future.packed + part;
      }
    }
    for (const spent of layers[back - 1] ?? []) spent.packed = 0n;
    progress?.((workDone[back] as number) / work);
  });

  const { least = 0, most = 0, packed = 1n } = layers.at(-1)?.[0] ?? {};
  const ways = new Array<bigint>(chain.kinds.length + 1).fill(0n);
  for (let count = least; count <= most; count++)
    ways[count] = BigInt.asUintN(width, packed >> BigInt((count - least) * width));
  return { ways, outOf };
}
