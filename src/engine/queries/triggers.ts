/** The running spells that can act again (E6). */

import { needsTable } from '../effects/common.ts';
import { touchOf } from '../effects/touch.ts';
import { laterVersionsOf } from '../effects/version.ts';
import { dueOn, triggerable } from '../landing/triggers.ts';
import type { Result } from '../result/result.ts';
import { spellAtTable } from '../spell/look-up.ts';
import type { Effect } from '../state/effect.ts';
import type { Creature, State } from '../state/state.ts';
import type { Table } from '../table/table.ts';
import { isAlive } from './scene.ts';

/** What waits for the table's word on the turn under way. */
export function dueNow(state: State): NonNullable<Result['due']> {
  const who = state.turns?.order[state.turns.current];
  return who === undefined ? [] : dueOn(state, who);
}

export function canActAgain(state: State, { id, source }: Effect): boolean {
  return triggerable(state, undefined, source).some(({ effect }) => effect.id === id);
}

export interface TriggerOptions {
  /** It acts only on those who bear it, as a new save does. */
  readonly onBearers: boolean;
  readonly among: readonly Creature[];
  /** Those on whom it acts when none is named. */
  readonly usual: readonly string[];
  /** How many it can reach at once, if not all. */
  readonly most?: number;
  /** What the table chooses from each time, and the version that was cast. */
  readonly versions: readonly string[];
  readonly version?: string;
  readonly touches: boolean;
  /** Those against whom the attack is rolled, unless the table gives its word. */
  readonly rollsToHit: readonly string[];
}

/** On whom a running spell can act again; nothing if it cannot. `effect` picks one casting of several. */
export function triggerOptions(
  table: Table,
  casting: { readonly who?: string; readonly source: string; readonly effect?: number },
): TriggerOptions | undefined {
  const { state, spells } = table;
  const { who, source, effect: id } = casting;
  const copies = triggerable(state, who, source).filter(({ effect }) => (id ?? effect.id) === effect.id);
  const spell = spellAtTable(state, spells, source);
  if (!spell || copies.length === 0) return undefined;
  const onBearers = !copies.some(({ effect }) => effect.triggers?.some(needsTable));
  const bearers = copies.flatMap(({ on }) => ('who' in on ? on.who : []));
  const among = state.creatures.filter((one) => isAlive(one) && (!onBearers || bearers.includes(one.id)));
  const trial = (targets?: string[]): Result => table.decide({ do: 'trigger', ...casting, targets }).result;
  const touches = !onBearers && touchOf(spell) !== undefined;
  const isRolled = (target: string): boolean =>
    touches && trial([target]).checks.some((check) => check.id === 'attack');
  const { refusal } = trial(among.map((one) => one.id));
  return {
    onBearers,
    most: refusal?.reason === 'too-many-targets' ? Math.max(1, refusal.most) : undefined,
    among,
    usual: onBearers ? bearers : Object.keys(trial().targets ?? {}),
    versions: laterVersionsOf(spell).map((one) => one.id),
    version: copies.at(-1)?.effect.version,
    touches,
    rollsToHit: among.map((one) => one.id).filter(isRolled),
  };
}
