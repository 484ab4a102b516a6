import * as v from 'valibot';
import {
  amount,
  count,
  distraction,
  flag,
  list,
  MOST,
  missing,
  moment,
  name,
  type Read,
  spellLevel,
  whole,
  word,
} from '../schema/fields.ts';
import { castingClass, metamagic, preparedSpell } from '../schema/sheet.ts';
import { ABILITIES, CONDITIONS } from '../vocabulary.ts';

const byAbility = v.optional(v.strictObject(v.entriesFromList(ABILITIES, v.optional(count))));

const points = amount(MOST);

/** The castings that fatigue came from, which a pearl can take back. */
const tiringSpell = v.strictObject({
  spell: name,
  as: castingClass,
  level: whole(0, 100),
  points,
  lasting: v.boolean(),
  count,
});
export type TiringSpell = Read<typeof tiringSpell>;

const copy = v.strictObject({ spell: name, metamagic, heightenTo: v.optional(spellLevel) });
export type Copy = Read<typeof copy>;

/** What play makes of a creature. Its times are on the table's clock, or in an export counted from now. */
export function partsWith({ past, future, anyTime }: Record<'past' | 'future' | 'anyTime', v.GenericSchema<number>>) {
  const night = v.strictObject({
    /** Rounds of rest in the pieces that are over. */
    rested: count,
    /** The start of the current piece: `null` during a watch, and still to come during a longer incantation. */
    restingSince: v.nullable(anyTime),
    interruptions: count,
    /** Why it is not resting. */
    up: v.optional(v.picklist(['watch', 'alarm', 'fight'])),
    /** The rounds of rest just before a watch, which is no interruption if the night ends with it. */
    lastPiece: v.optional(count),
    /** When it lay down, and what cancelling the night gives back. */
    began: v.optional(v.strictObject({ at: anyTime, awakeSince: anyTime, lastingFatigue: points })),
  });
  /** Slots that are filled or spent. Those of a spontaneous casting have no `copy`. */
  const slotUse = v.strictObject({
    /** `special` is the domain, school or spirit slot; `list` is an arcanist's prepared spells, which are never spent. */
    pool: v.picklist(['class', 'special', 'list']),
    level: spellLevel,
    /** 2 for an opposed school. */
    count: whole(1, 1000),
    copy: v.optional(copy),
    spentAt: v.optional(past),
  });
  return {
    slotUse,
    situation: v.strictObject({
      conditions: list(word(CONDITIONS), 1000),
      missing,
      threatened: v.boolean(),
      distractions: list(distraction),
    }),
    life: v.strictObject({
      diedAt: v.nullable(past),
      body: v.picklist(['whole', 'part', 'none']),
      willing: v.boolean(),
      soulTrapped: v.boolean(),
      temporaryLevels: count,
      permanentLevels: count,
      conDrain: count,
      /** When *restoration* last removed a permanent negative level. */
      restoredAt: v.nullable(past),
      /** Hit points lost, so that a change of the maximum moves the current ones too. */
      damage: v.optional(count),
      nonlethal: v.optional(count),
      /** The rounds of *gentle repose* that its corpse has been given. */
      preserved: v.optional(count),
      /** Below 0 hit points, and losing no more. */
      stable: flag,
      abilityDamage: byAbility,
      /** Constitution's is `conDrain`. */
      abilityDrain: byAbility,
      /** It died of a death effect. */
      deathEffect: flag,
    }),
    fatigue: v.strictObject({
      /** Gone at `clearsAt`. */
      points,
      clearsAt: future,
      /** Gone when the next rest begins. */
      lasting: points,
      spells: v.optional(list(tiringSpell, 40_000)),
    }),
    sleep: v.strictObject({
      awakeSince: anyTime,
      debt: amount(Number.MAX_SAFE_INTEGER),
      /** Short nights in a row. */
      shortNights: count,
      night: v.nullable(night),
    }),
    book: v.strictObject({
      lostAt: v.nullable(past),
      /** When a borrowed book last started each spell's grace. */
      refreshed: list(v.strictTuple([name, past]), 40_000),
      /** A book, then a spell. */
      deciphered: list(v.strictTuple([name, name]), 400_000),
    }),
    slots: v.strictObject({
      uses: list(v.strictObject({ id: count, ...slotUse.entries }), 2000),
      firstPreparation: v.boolean(),
      yesterday: list(preparedSpell, 2000),
    }),
  };
}

export const parts = partsWith({ past: moment, future: moment, anyTime: moment });
export type Situation = Read<typeof parts.situation>;
export type Life = Read<typeof parts.life>;
export type Fatigue = Read<typeof parts.fatigue>;
export type Sleep = Read<typeof parts.sleep>;
export type Night = Readonly<NonNullable<Sleep['night']>>;
export type Book = Read<typeof parts.book>;
export type Slots = Read<typeof parts.slots>;
export type SlotUse = Read<typeof parts.slotUse>;
/** Once a creature has it, with an id that no other at the table has had. */
export type HeldSlot = Readonly<Slots['uses'][number]>;
export type Pool = SlotUse['pool'];
