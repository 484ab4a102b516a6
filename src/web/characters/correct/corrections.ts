import {
  ABILITIES,
  type Ability,
  type Creature,
  carriedItems,
  castingClasses,
  type PreparedCopy,
  preparedCopies,
  type Situation,
  type SlotGroup,
  type State,
  type StepInput,
  spendableSlots,
  statusOf,
} from '../../../engine/index.ts';
import { some } from '../options.ts';

export type CopyState = 'ready' | 'spent' | 'open';

interface Figures {
  readonly fatigue: number;
  readonly sleepDebt: number;
  readonly permanentNegativeLevels: number;
  /** These three only for a creature whose sheet gives hit points. */
  readonly hp?: number;
  readonly nonlethal?: number;
  readonly stable?: boolean;
  readonly temporaryHp: number;
  readonly negativeLevels: number;
  readonly dead: boolean;
  readonly spellbook: boolean;
  /** Its use for the day is still there. Only for a creature that has one. */
  readonly bondedObject?: boolean;
  readonly conditions: Situation['conditions'];
  readonly missing: Situation['missing'];
}

export const SCORE_LOSSES = ['abilityDamage', 'abilityDrain'] as const;
type ScoreKey = `${(typeof SCORE_LOSSES)[number]}:${string}`;

/** All that the table can correct on a creature, in one flat record so that a change is easy to find. */
export type Correctable = Figures & {
  readonly [score: ScoreKey]: number;
  readonly [item: `item:${string}`]: number;
  /** By class, level and pool: the slots spent apart from prepared copies. */
  readonly [slots: `spent:${string}`]: number;
  readonly [copy: `copy:${string}`]: CopyState;
};

/** Some of its keys. The steps made from them check their values. */
export type Changes = Readonly<Record<string, Correctable[keyof Correctable] | string | readonly string[] | undefined>>;

export const scoreKey = (loss: (typeof SCORE_LOSSES)[number], ability: Ability): ScoreKey => `${loss}:${ability}`;
export const itemKey = (id: string): `item:${string}` => `item:${id}`;
export const spentKey = (as: string, { level, pool }: SlotGroup): `spent:${string}` => `spent:${as}:${level}:${pool}`;
export const copyKey = ({ id, entry }: PreparedCopy): `copy:${string}` => `copy:${entry.spell}:${id}`;

export function correctableOf(state: State, creature: Creature): Correctable {
  const { life, situation } = creature;
  const status = statusOf(state, creature);
  const bonded = Object.values(status.classes).find(({ bondedObject }) => bondedObject)?.bondedObject;
  const charges = status.items.flatMap(({ id, left }) => (left === null ? [] : [[itemKey(id), left]]));
  const slots = castingClasses(creature.sheet).flatMap((caster) => [
    ...preparedCopies(creature, caster).map((copy) => [copyKey(copy), copy.state === 'spent' ? 'spent' : 'ready']),
    ...spendableSlots(creature, caster).map((group) => [spentKey(caster.id, group), group.spent]),
  ]);
  const lost = { abilityDamage: life.abilityDamage, abilityDrain: { ...life.abilityDrain, con: life.conDrain } };
  const scores = SCORE_LOSSES.flatMap((loss) => ABILITIES.map((id) => [scoreKey(loss, id), lost[loss]?.[id] ?? 0]));
  return {
    ...(status.hp && { hp: status.hp.current, nonlethal: status.hp.nonlethal ?? 0, stable: life.stable ?? false }),
    temporaryHp: status.temporaryHp ?? 0,
    fatigue: status.fatigue,
    sleepDebt: status.sleepDebt,
    permanentNegativeLevels: status.permanentNegativeLevels,
    negativeLevels: life.temporaryLevels,
    dead: status.dead,
    spellbook: status.daysWithoutBook === undefined,
    ...(bonded && { bondedObject: bonded === 'ready' }),
    conditions: situation.conditions,
    missing: situation.missing,
    ...Object.fromEntries([...charges, ...slots, ...scores]),
  };
}

function given<Fields extends object>(fields: Fields): Fields[] {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? [Object.fromEntries(entries) as Fields] : [];
}

/** The steps that bring a creature to what is `wanted`. They say nothing of what is already so. */
export function correctingSteps(state: State, creature: Creature, wanted: Correctable): StepInput[] {
  const now = correctableOf(state, creature);
  const changed = Object.fromEntries(
    Object.entries(wanted).filter(
      ([key, value]) => key in now && String(value) !== String(now[key as keyof Correctable]),
    ),
  ) as Partial<Correctable>;
  const who = creature.id;
  const { fatigue, sleepDebt, permanentNegativeLevels, bondedObject, hp, temporaryHp, nonlethal, stable } = changed;
  const scores = SCORE_LOSSES.map((loss) => [
    loss,
    given(Object.fromEntries(ABILITIES.map((id) => [id, changed[scoreKey(loss, id)]])))[0],
  ]);
  const { negativeLevels, dead, spellbook, conditions, missing } = changed;
  const items = carriedItems(creature.sheet).flatMap(({ id }) => {
    const left = changed[itemKey(id)];
    return left === undefined ? [] : { item: id, left };
  });
  const byClass = castingClasses(creature.sheet).flatMap((caster) => {
    const copies = preparedCopies(creature, caster).flatMap((copy) => {
      const chosen = changed[copyKey(copy)];
      return chosen ? { id: copy.id, state: chosen } : [];
    });
    const slots = spendableSlots(creature, caster).flatMap((group) => {
      const spent = changed[spentKey(caster.id, group)];
      return spent === undefined
        ? []
        : { level: group.level, spent, ...(group.pool === 'special' && { special: true }) };
    });
    return given({ copies: some(copies), slots: some(slots) }).map((fields) => ({ as: caster.id, ...fields }));
  });
  const general = given({
    ...{ fatigue, sleepDebt, permanentNegativeLevels, bondedObject, hp, temporaryHp, nonlethal, stable },
    ...Object.fromEntries(scores),
    items: some(items),
  });
  return [
    ...[...general, ...byClass].map((fields): StepInput => ({ do: 'correct', who, ...fields })),
    ...given({ negativeLevels, dead, spellbook, conditions, missing }).map(
      (fields): StepInput => ({ do: 'set', who, ...fields }),
    ),
  ];
}
