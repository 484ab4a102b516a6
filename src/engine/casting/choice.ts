import type { Caster } from '../creature/casters.ts';
import { isRefusal, type Refusal, type RefusalReason } from '../result/refusal.ts';

/** The order in which a casting is refused. */
const ORDER: readonly RefusalReason[] = [
  'no-feature',
  'not-known',
  'level-too-high',
  'ability-too-low',
  'missing-feat',
  'metamagic-too-high',
  'metamagic-not-allowed',
  'not-prepared',
  'no-slot',
  'caster-level-out-of-range',
  'missing-component',
  'cannot-take-10',
];

function progress({ reason }: Refusal): number {
  const index = ORDER.indexOf(reason);
  return index < 0 ? ORDER.indexOf('no-slot') : index;
}

/** The class named, or else the first that can. When none can, the one that came nearest says why. */
export function firstThatCan<Can extends object>(
  casters: readonly Caster[],
  as: string | undefined,
  spell: string,
  attempt: (caster: Caster) => Can | Refusal,
): Can | Refusal {
  let nearest: Refusal | undefined;
  for (const caster of casters) {
    if (as !== undefined && as !== caster.id) continue;
    const tried = attempt(caster);
    if (!isRefusal(tried)) return tried;
    if (!nearest || progress(tried) > progress(nearest)) nearest = tried;
  }
  return nearest ?? { reason: 'not-known', spell, cause: 'no-class', ...(as !== undefined && { as }) };
}
