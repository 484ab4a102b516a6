import type { Distribution } from '../dice/distribution.ts';
import { TooComplex } from '../dice/enumerate.ts';
import { waysOver } from '../dice/fraction.ts';
import type { Outcome } from '../result/result.ts';
import { type Chain, type Edge, layersOf, type Node } from './chain.ts';
import { climb } from './ladder.ts';
import type { Progress } from './result.ts';

/**
 * The successes still to come from a state, worked out from the last step back. The ways to each number of them lie
 * side by side in one integer, so that an edge costs one multiplication whatever that number. States that lead to the
 * same futures in the same ways share one.
 */
interface Future {
  readonly index: number;
  readonly least: number;
  readonly most: number;
  parts: readonly Part[];
  packed: bigint;
}

interface Part {
  ways: bigint;
  readonly gain: number;
  readonly next: Future;
}

/** Bits of arithmetic, some seconds' worth, and the bits of one layer. */
const MOST_WORK = 3e11;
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
function* futuresOf({ kinds, nodes, outOf }: Chain, layers: readonly Node[][], success: Outcome): Generator<Future[]> {
  let later = new Array<Future>(nodes.length).fill({ index: 0, least: 0, most: 0, parts: [], packed: 1n });
  let now = later.slice();
  for (let place = kinds.length - 1; place >= 0; place--) {
    const alike = new Map<string, Future>();
    for (const node of layers[place] ?? []) {
      const parts = partsOf(node.edges[kinds[place] as number] ?? [], later, success, outOf);
      const key = parts.map(({ ways, gain, next }) => `${ways} ${gain} ${next.index}`).join();
      const future = alike.get(key) ?? futureOf(alike.size, parts);
      alike.set(key, future);
      now[node.index] = future;
    }
    const futures = [...alike.values()];
    yield futures;
    for (const future of futures) {
      for (const { next } of future.parts) next.packed = 0n;
      future.parts = [];
    }
    [later, now] = [now, later];
  }
}

function pack(future: Future, width: number): void {
  for (const { ways, gain, next } of future.parts) {
    const shift = next.least + gain - future.least;
    const part = shift === 0 ? next.packed * ways : (next.packed * ways) << BigInt(shift * width);
    future.packed = future.packed === 0n ? part : future.packed + part;
  }
}

/** A dry run, so that too much arithmetic is refused before any is done. */
function weigh(layers: Iterable<readonly Future[]>, width: number): void {
  let work = 0;
  for (const futures of layers) {
    let held = 0;
    for (const { least, most, parts } of futures) {
      held += (most - least + 1) * width;
      work += (most - least + 1) * width * parts.length;
    }
    if (work > MOST_WORK || held > MOST_BITS_HELD) throw new TooComplex();
  }
}

/** The distribution of the number of steps that end in `success`. */
export function successesOf(chain: Chain, success: Outcome, progress?: Progress): Distribution {
  const climbed = climb(chain, success);
  if (climbed) return climbed;
  const steps = chain.kinds.length;
  const outOf = chain.outOf ** BigInt(steps);
  const width = outOf.toString(2).length;
  const layers = layersOf(chain);
  const mostHeld = layers.reduce((bits, layer, place) => bits + layer.length * (steps - place + 1) * width, 0);
  if (mostHeld > MOST_WORK / 10) weigh(futuresOf(chain, layers, success), width);

  let first: Future | undefined;
  let done = 0;
  for (const futures of futuresOf(chain, layers, success)) {
    for (const future of futures) pack(future, width);
    [first] = futures;
    progress?.(++done / steps);
  }
  const { least, most, packed } = first as Future;
  const ways = new Array<bigint>(steps + 1).fill(0n);
  for (let count = least; count <= most; count++)
    ways[count] = BigInt.asUintN(width, packed >> BigInt((count - least) * width));
  return { ways, outOf };
}
