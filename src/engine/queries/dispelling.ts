import { dispellable, dispelOf } from '../effects/dispel.ts';
import type { AimFields } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import { effectsOn } from '../state/apply.ts';
import type { Bearer, Effect } from '../state/effect.ts';
import type { State } from '../state/state.ts';

export interface DispelOptions {
  /** It may be cast as an area dispel. */
  readonly allowsArea: boolean;
  /** What it can end, in the order in which each bearer's effects are tried. */
  readonly effects: readonly { readonly on: Bearer; readonly effect: Effect }[];
  /** What it may name in `dispels`, ongoing spells included. */
  readonly sources: readonly string[];
}

/** What a spell could dispel from these bearers; nothing if it is no dispel. */
export function dispelOptions(
  state: State,
  spell: Spell,
  bearers: readonly Bearer[] = [],
  { areaDispel, dispels }: Pick<AimFields, 'areaDispel' | 'dispels'> = {},
): DispelOptions | undefined {
  const kind = dispelOf(spell);
  if (!kind) return undefined;
  const effects = bearers.flatMap((on) =>
    dispellable(state, spell, on, { areaDispel, dispels }).map((effect) => ({ on, effect })),
  );
  const nameable = bearers.flatMap((on) => [
    ...dispellable(state, spell, on, { areaDispel }),
    ...effectsOn(state, on).flatMap(({ ongoing, source }) =>
      ongoing ? dispellable(state, spell, on, { areaDispel, dispels: source }) : [],
    ),
  ]);
  return { allowsArea: kind === 'greater', effects, sources: [...new Set(nameable.map(({ source }) => source))] };
}
