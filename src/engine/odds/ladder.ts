import type { Distribution } from '../dice/distribution.ts';
import { waysOver } from '../dice/fraction.ts';
import type { Outcome } from '../result/result.ts';
import type { Chain, Node } from './chain.ts';

/**
 * Most repeated casts form a ladder: an attempt either changes nothing, or goes up one rung (more fatigue, one slot
 * fewer) with or without a success. How far the attempts climb and how many climbs succeed can then be counted apart.
 */
interface Rung {
  stay: bigint;
  fail: bigint;
  succeed: bigint;
}

function rungsOf({ first, kinds, outOf }: Chain, success: Outcome): Rung[] | undefined {
  if (kinds.some((kind) => kind !== 0)) return undefined;
  const rungs: Rung[] = [];
  let node: Node | undefined = first;
  while (node && rungs.length <= kinds.length) {
    const rung = { stay: 0n, fail: 0n, succeed: 0n };
    let above: Node | undefined;
    for (const edge of node.edges[0] ?? []) {
      const { to, outcome } = edge;
      if (to === node ? outcome === success : to !== (above ?? to)) return undefined;
      if (to !== node) above = to;
      rung[to === node ? 'stay' : outcome === success ? 'succeed' : 'fail'] += waysOver(edge, outOf);
    }
    rungs.push(rung);
    node = above;
  }
  return rungs;
}

/** For each rung, the ways to spend on it and below it all the attempts that the climb to it leaves. */
function lingerings(rungs: readonly Rung[], attempts: number): bigint[] {
  const stays = new Array<bigint>(attempts + 1).fill(0n);
  stays[0] = 1n;
  return rungs.map(({ stay }, height) => {
    const left = attempts - height;
    if (stay === 0n) return stays[left] as bigint;
    let ways = 1n;
    for (let count = 1; count <= left; count++) {
      ways = ways * stay + (stays[count] as bigint);
      stays[count] = ways;
    }
    return ways;
  });
}

/** The distribution of successes, if the chain is a ladder. */
export function climb(chain: Chain, success: Outcome): Distribution | undefined {
  const rungs = rungsOf(chain, success);
  if (!rungs) return undefined;
  const attempts = chain.kinds.length;
  const endings = lingerings(rungs, attempts);
  // From the top down: the ways to each number of successes from this rung on.
  let ways: bigint[] = [];
  for (let height = rungs.length - 1; height >= 0; height--) {
    const { fail, succeed } = rungs[height] as Rung;
    const below = [endings[height] as bigint];
    for (let count = 0; count < ways.length; count++) {
      const some = ways[count] as bigint;
      if (fail !== 0n) below[count] = (below[count] as bigint) + some * fail;
      below.push(some * succeed);
    }
    ways = below;
  }
  while (ways.length <= attempts) ways.push(0n);
  return { ways, outOf: chain.outOf ** BigInt(attempts) };
}
