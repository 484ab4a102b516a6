import { profileOf } from '../creature/profile.ts';
import { temporaryHpOf } from '../life/temporary.ts';
import type { Result } from '../result/result.ts';
import type { Step } from '../schema/steps.ts';
import { type Creature, findCreature, type HeldSlot, type State } from '../state/state.ts';
import { isRecord } from '../table/validation.ts';
import { ABILITIES } from '../vocabulary.ts';

/** One thing that is no longer as it was. An entry that a list has lost has only `from`, and a new one only `to`. */
export interface Difference {
  /** A field of a sheet or of a class, a statistic, or `copy`, which goes between `ready`, `spent` and `open`. */
  readonly field: string;
  /** The class whose field it is, the copy's spell, or which ability, AC or energy it is for. */
  readonly of?: string;
  readonly from?: unknown;
  readonly to?: unknown;
}

type Fields = Readonly<Record<string, unknown>>;

const GROUPS = ['abilities', 'saves', 'skills'];
/** Their keys mean nothing alone, so each is given as the `of` of its field. */
const KEYED = ['ac', 'resist'];

/** The same for equal values, whatever the order of their keys. */
function keyOf(value: unknown): string {
  return JSON.stringify(value === false ? undefined : value, (_, inner) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

/** Each entry of two lists, beside the entry of the other that is the same thing. */
function paired<Entry>(
  from: readonly Entry[],
  to: readonly Entry[],
  idOf: (entry: Entry) => unknown,
): (Entry | undefined)[][] {
  const [old, now] = [from, to].map((entries) => new Map(entries.map((entry) => [idOf(entry), entry])));
  return [...new Set([...to, ...from].map(idOf))].map((id) => [old?.get(id), now?.get(id)]);
}

function inField(field: string, from: unknown, to: unknown, of?: string): Difference[] {
  if (keyOf(from) === keyOf(to)) return [];
  if (GROUPS.includes(field)) return inFields(from as Fields, to as Fields);
  if (KEYED.includes(field))
    return inFields(from as Fields, to as Fields).map((change) => ({ ...change, field, of: change.field }));
  // With no list of spells, a class knows them all.
  if (![from, to].some(Array.isArray) || (field === 'spells' && !(from && to))) return [{ field, of, from, to }];
  // An item that keeps its id but holds another power is another item.
  const idOf = (one: Fields): string =>
    keyOf(
      field === 'classes'
        ? one.class
        : field === 'items'
          ? [one.id, one.kind, one.spell ?? one.metamagic ?? one.spellLevel]
          : one,
    );
  return paired((from ?? []) as Fields[], (to ?? []) as Fields[], idOf).flatMap(([old, now]) => {
    if (field !== 'classes') return inField(field, old, now, of);
    const id = (old ?? now)?.class as string;
    return old && now ? inFields(old, now, id) : inField('level', old?.level, now?.level, id);
  });
}

function inFields(from: Fields = {}, to: Fields = {}, of?: string): Difference[] {
  return Object.keys({ ...to, ...from }).flatMap((field) => inField(field, from[field], to[field], of));
}

function copiesOf({ slots }: Creature): HeldSlot[] {
  return Object.values(slots).flatMap(({ uses }) => uses.filter(({ copy }) => copy));
}

function stateOf(use: HeldSlot | undefined): string {
  return !use ? 'open' : use.spentAt === undefined ? 'ready' : 'spent';
}

/** A sheet, with the starting point that an edit may give. */
function edited(creature: Creature): Fields {
  const { conditions, missing } = creature.situation;
  return { ...creature.sheet, conditions, missing, prepared: copiesOf(creature).map(({ copy }) => copy?.spell) };
}

function wounds(old: Creature, now: Creature): Difference[] {
  const [from = [], to = []] = [old, now].map(profileOf).map((profile): [string, unknown, string?][] => [
    ['currentHp', profile.hp?.current],
    ['temporaryHp', temporaryHpOf(profile)],
    ['nonlethal', profile.life.nonlethal ?? 0],
    ['stable', profile.life.stable ?? false],
    ...ABILITIES.flatMap((ability): [string, unknown, string][] => [
      ['abilityDamage', profile.life.abilityDamage?.[ability] ?? 0, ability],
      ['abilityDrain', profile.drain(ability), ability],
    ]),
  ]);
  return from.flatMap(([field, value, of], index) => inField(field, value, to[index]?.[1], of));
}

/** What an edit or a correction changed. It runs no rule, so the journal works it out again from the two states. */
export function changesOf(step: Step, before: State, after: State): Pick<Result, 'changes'> {
  const who = step.do === 'edit' ? step.creature?.id : step.do === 'correct' && step.who;
  const [old, now] = [before, after].map((state) => who && findCreature(state, who));
  if (!old || !now) return {};
  const changes =
    step.do === 'edit'
      ? inFields(edited(old), edited(now))
      : [
          ...wounds(old, now),
          ...paired(copiesOf(old), copiesOf(now), ({ id }) => id).flatMap(([from, to]) =>
            inField('copy', stateOf(from), stateOf(to), (from ?? to)?.copy?.spell),
          ),
        ];
  return changes.length > 0 ? { changes } : {};
}
