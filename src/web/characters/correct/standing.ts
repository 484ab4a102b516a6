import type { PreparedSpell, StepInput } from '../../../engine/index.ts';
import {
  BONDED_OBJECT,
  buildOf,
  type Creature,
  entryOf,
  fatigueOf,
  itemStatus,
  type Situation,
  type SlotUse,
  slotsOf,
} from '../../../engine/index.ts';
import { SPELL_LEVELS } from '../options.ts';

export type CopyState = 'ready' | 'spent' | 'open';

interface Figures {
  readonly fatigue: number;
  readonly sleepDebt: number;
  readonly permanentNegativeLevels: number;
  readonly conDrain: number;
  readonly negativeLevels: number;
  readonly dead: boolean;
  readonly spellbook: boolean;
  /** Its use for the day is still there. Only for a creature that has one. */
  readonly bondedObject?: boolean;
  readonly conditions: Situation['conditions'];
  readonly missing: Situation['missing'];
}

/** All that the table can correct on a creature, in one flat record so that a change is easy to find. */
export type Standing = Figures & {
  readonly [item: `item:${string}`]: number;
  /** By class, level and pool: the slots spent apart from prepared copies. */
  readonly [slots: `spent:${string}`]: number;
  readonly [copy: `copy:${string}`]: CopyState;
};

/** Some of a standing's keys. The steps made from them check their values. */
export type Changes = Readonly<Record<string, Standing[keyof Standing] | string | readonly string[] | undefined>>;

export const POOLS = ['class', 'special'] as const;
export const itemKey = (id: string): `item:${string}` => `item:${id}`;
export const spentKey = (as: string, level: number, pool: string): `spent:${string}` => `spent:${as}:${level}:${pool}`;

interface HeldCopy {
  readonly key: `copy:${string}`;
  readonly index: number;
  readonly use: SlotUse;
  readonly entry: PreparedSpell;
}

/** A copy's key says what it holds and not where it is, so that a draft outlives a change in the other slots. */
export function copiesOf(creature: Creature, as: string): HeldCopy[] {
  const seen: string[] = [];
  return slotsOf(creature, as).uses.flatMap((use, index): HeldCopy | [] => {
    if (!use.copy) return [];
    const entry = entryOf(use, use.copy);
    const held = JSON.stringify(entry);
    seen.push(held);
    return { key: `copy:${as}:${held}:${seen.filter((other) => other === held).length}`, index, use, entry };
  });
}

function spentAmong(uses: readonly SlotUse[], level: number, pool: string): number {
  return uses.reduce((sum, use) => sum + (!use.copy && use.level === level && use.pool === pool ? use.count : 0), 0);
}

export function standingOf(creature: Creature): Standing {
  const { life, situation } = creature;
  const { casters, items } = buildOf(creature.sheet);
  const charges = items.flatMap((item) => {
    const { left } = itemStatus(creature, item);
    return left === null ? [] : [[itemKey(item.id), left]];
  });
  const slots = casters.flatMap(({ id, slots: daily }) => {
    const { uses } = slotsOf(creature, id);
    return [
      ...copiesOf(creature, id).map(({ key, use }) => [key, use.spentAt === undefined ? 'ready' : 'spent']),
      ...SPELL_LEVELS.flatMap((level) =>
        POOLS.filter((pool) => daily[pool][level]).map((pool) => [
          spentKey(id, level, pool),
          spentAmong(uses, level, pool),
        ]),
      ),
    ];
  });
  return {
    fatigue: fatigueOf(creature.fatigue),
    sleepDebt: creature.sleep.debt,
    permanentNegativeLevels: life.permanentLevels,
    conDrain: life.conDrain,
    negativeLevels: life.temporaryLevels,
    dead: life.diedAt !== null,
    spellbook: creature.book.lostAt === null,
    ...(casters.some(({ entry }) => entry.bondedObject) && { bondedObject: !creature.usedToday[BONDED_OBJECT] }),
    conditions: situation.conditions,
    missing: situation.missing,
    ...Object.fromEntries([...charges, ...slots]),
  };
}

function given<Fields extends object>(fields: Fields): Fields[] {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? [Object.fromEntries(entries) as Fields] : [];
}

const some = <Item>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);

/** The steps that bring a creature to what is `wanted`. They say nothing of what is already so. */
export function correctingSteps(creature: Creature, wanted: Standing): StepInput[] {
  const now = standingOf(creature);
  const changed = Object.fromEntries(
    Object.entries(wanted).filter(([key, value]) => key in now && String(value) !== String(now[key as keyof Standing])),
  ) as Partial<Standing>;
  const who = creature.id;
  const {
    fatigue,
    sleepDebt,
    permanentNegativeLevels,
    conDrain,
    negativeLevels,
    dead,
    spellbook,
    bondedObject,
    conditions,
    missing,
  } = changed;
  const build = buildOf(creature.sheet);
  const items = build.items.flatMap(({ id }) => {
    const left = changed[itemKey(id)];
    return left === undefined ? [] : { item: id, left };
  });
  const byClass = build.casters.flatMap(({ id: as }) => {
    const copies = copiesOf(creature, as).flatMap(({ key, index }) => {
      const state = changed[key];
      return state ? { index, state } : [];
    });
    const slots = SPELL_LEVELS.flatMap((level) =>
      POOLS.flatMap((pool) => {
        const spent = changed[spentKey(as, level, pool)];
        return spent === undefined ? [] : { level, spent, ...(pool === 'special' && { special: true }) };
      }),
    );
    return given({ copies: some(copies), slots: some(slots) }).map((fields) => ({ as, ...fields }));
  });
  const general = given({ fatigue, sleepDebt, permanentNegativeLevels, conDrain, bondedObject, items: some(items) });
  return [
    ...[...general, ...byClass].map((fields): StepInput => ({ do: 'correct', who, ...fields })),
    ...given({ negativeLevels, dead, spellbook, conditions, missing }).map(
      (fields): StepInput => ({ do: 'set', who, ...fields }),
    ),
  ];
}
