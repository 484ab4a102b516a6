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
/** The counts grow with each step, so the room for them grows too, every so many steps. */
const WIDEN_EVERY = 20;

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

function hashOf(parts: readonly Part[]): number {
  return parts.reduce((hash, { gain, next }) => (Math.imul(hash, 40_503) + 2 * next.index + gain + 1) & 0x3fff_ffff, 0);
}

function areAlike(parts: readonly Part[], others: readonly Part[]): boolean {
  return (
    parts.length === others.length &&
    parts.every(({ ways, gain, next }, place) => {
      const other = others[place] as Part;
      return next === other.next && gain === other.gain && ways === other.ways;
    })
  );
}

/** For each step from the last to the first, the distinct futures of its states. */
function* futuresOf({ kinds, nodes, outOf }: Chain, layers: readonly Node[][], success: Outcome): Generator<Future[]> {
  let later = new Array<Future>(nodes.length).fill({ index: 0, least: 0, most: 0, parts: [], packed: 1n });
  let now = later.slice();
  for (let place = kinds.length - 1; place >= 0; place--) {
    const futures: Future[] = [];
    const byHash = new Map<number, Future[]>();
    for (const node of layers[place] ?? []) {
      const parts = partsOf(node.edges[kinds[place] as number] ?? [], later, success, outOf);
      const hash = hashOf(parts);
      const similar = byHash.get(hash) ?? [];
      let future = similar.find((other) => areAlike(parts, other.parts));
      if (!future) {
        future = futureOf(futures.length, parts);
        futures.push(future);
        similar.push(future);
        byHash.set(hash, similar);
      }
      now[node.index] = future;
    }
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

/** Widths are whole hexadecimal digits. */
function widen(future: Future, from: number, to: number): void {
  const digits = future.packed.toString(16);
  const padding = '0'.repeat((to - from) / 4);
  let wider = '';
  for (let end = digits.length; end > 0; end -= from / 4)
    wider = padding + digits.slice(Math.max(0, end - from / 4), end) + wider;
  future.packed = BigInt(`0x${wider}`);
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
  const widthFor = (count: number): number => 4 * (chain.outOf ** BigInt(Math.min(count, steps))).toString(16).length;
  const widest = widthFor(steps);
  const layers = layersOf(chain);
  const mostHeld = layers.reduce((bits, layer, place) => bits + layer.length * (steps - place + 1) * widest, 0);
  if (mostHeld > MOST_WORK / 10) weigh(futuresOf(chain, layers, success), widest);

  let first: Future | undefined;
  let done = 0;
  let width = widthFor(WIDEN_EVERY);
  for (const futures of futuresOf(chain, layers, success)) {
    for (const future of futures) pack(future, width);
    [first] = futures;
    if (++done % WIDEN_EVERY === 0 && done < steps) {
      const wider = widthFor(done + WIDEN_EVERY);
      for (const future of futures) widen(future, width, wider);
      width = wider;
    }
    progress?.(done / steps);
  }
  const { least, most, packed } = first as Future;
  const ways = new Array<bigint>(steps + 1).fill(0n);
  for (let count = least; count <= most; count++)
    ways[count] = BigInt.asUintN(width, packed >> BigInt((count - least) * width));
  return { ways, outOf };
}
