import type * as v from 'valibot';
import { memoised } from '../memoised.ts';
import { byKind } from '../schema/fields.ts';
import type { Spell } from '../spell/spell.ts';
import { bonus, giveBonus } from './bonus.ts';
import { actsOn, decided, type Trigger } from './common.ts';
import { condition } from './condition.ts';
import { counter } from './counter.ts';
import { damage, deal, heal, isRoll, type Roll } from './damage.ts';
import { dispel } from './dispel.ts';
import { duration } from './duration.ts';
import { family } from './family.ts';
import type { Impact, Landing } from './impact.ts';
import { intent } from './intent.ts';
import { control, conversion, end, invalid, suppress, trapSoul, undispellable } from './markers.ts';
import { drainLevels, negativeLevels } from './negative-levels.ts';
import { opposite } from './opposite.ts';
import { holds, type Subject } from './predicate.ts';
import { restore, restoreLevels } from './restore.ts';
import { revive } from './revive.ts';
import { giveSpellResistance, spellResistance } from './spell-resistance.ts';
import { touch } from './touch.ts';
import { version, versionOf } from './version.ts';

export const OPERATIONS = [
  ...[damage, heal, bonus, condition, spellResistance, negativeLevels, control, suppress, trapSoul],
  ...[counter, duration, end, dispel, revive, restore],
  ...[touch, version, invalid, intent, family, opposite, undispellable, conversion],
] as const;

export const anyOperation = byKind(OPERATIONS, true);

/** One thing that a spell does. */
export type Operation = v.InferOutput<(typeof OPERATIONS)[number]>;

/** Those that stay in an effect, with their figures rolled and worked out. */
export const lastingOperation = byKind(
  [
    decided(bonus, 'value'),
    decided(spellResistance, 'value'),
    decided(negativeLevels, 'amount'),
    condition,
    control,
    suppress,
    trapSoul,
  ],
  true,
);
export type Lasting = v.InferOutput<typeof lastingOperation>;

type Rule<Given> = (landing: Landing, impact: Impact, given: Given) => Lasting | undefined;

const stays: Rule<Lasting> = (_, __, given) => given;

/** What an operation does to its bearer, and what it leaves in the effect. The other kinds describe the spell. */
const RULES: { readonly [Kind in Operation['kind']]?: Rule<Extract<Operation, { kind: Kind }>> } = {
  damage: deal,
  heal: deal,
  bonus: giveBonus,
  condition: stays,
  'spell-resistance': giveSpellResistance,
  'negative-levels': drainLevels,
  control: stays,
  suppress: stays,
  'trap-soul': stays,
  restore: restoreLevels,
};

export function perform(landing: Landing, impact: Impact, given: Operation): Lasting | undefined {
  const left = (RULES[given.kind] as Rule<Operation> | undefined)?.(landing, impact, given);
  if (!left) return undefined;
  const { if: _if, unless: _unless, on: _on, onSave: _onSave, caster: _caster, ...lasting } = left;
  return lasting;
}

/** The spell's operations whose conditions the subject meets. */
export function operationsFor({ mechanics = [] }: Spell, subject: Subject): Operation[] {
  return mechanics.filter((one) => (!one.if || holds(one.if, subject)) && !(one.unless && holds(one.unless, subject)));
}

/** What the spell does to an ordinary target that fails its save: at one trigger, or at any. */
export const usualOperations = memoised((spell: Spell, asked?: string, trigger?: Trigger): readonly Operation[] =>
  operationsFor(spell, { version: versionOf(spell, asked) }).filter(
    (one) => one.onSave !== 'only' && !one.caster && (!trigger || actsOn(one, trigger)),
  ),
);

/** The damage or healing that a spell is known by. */
export function mainRoll(spell: Spell, version?: string): Roll | undefined {
  return spell.mechanics && usualOperations(spell, version).find(isRoll);
}
