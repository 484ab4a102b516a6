import * as v from 'valibot';
import { anyOperation, lastingOperation } from '../effects/operation.ts';
import { amount, descriptor, distraction, flag, list, missing, name, spellLevel, whole } from '../schema/fields.ts';
import { castingClass, metamagic, preparedSpell } from '../schema/sheet.ts';
import { CONDITIONS } from '../vocabulary.ts';

/** Far enough from the largest safe integer that any clock can be added. */
const MOST = 1e15;
const past = whole(-MOST, 0);
const future = whole(0, MOST);
const moment = whole(-MOST, MOST);
const count = whole(0, MOST);
const number = v.pipe(v.number(), v.minValue(-MOST), v.maxValue(MOST));
const figure = v.optional(number);
const text = v.pipe(v.string(), v.maxLength(1000));
const conditions = list(v.picklist(CONDITIONS), 1000);

/** The fields of an effect that mean the same at any table. */
export const effectFields = {
  source: text,
  isSpell: v.boolean(),
  operations: list(lastingOperation, 500),
  triggers: v.optional(list(anyOperation)),
  casterLevel: figure,
  spellLevel: figure,
  saveDc: figure,
  version: v.optional(text),
  family: v.optional(text),
  strength: figure,
  descriptors: v.optional(list(descriptor)),
  harmful: flag,
  counter: figure,
  dismissible: flag,
  undispellable: v.optional(v.union([v.literal(true), v.literal('curse')])),
  afterConcentration: figure,
};

const effect = v.strictObject({
  ...effectFields,
  endsAt: v.nullable(future),
  /** Another creature's id, or `true` for the bearer, whose id may change. */
  caster: v.optional(v.union([v.literal(true), name])),
  /** The source of the effect that makes it moot. */
  mootedBy: v.optional(text),
});

export const nightFields = {
  rested: count,
  restingSince: v.nullable(moment),
  interruptions: count,
  up: v.optional(v.picklist(['watch', 'alarm', 'fight'])),
  lastPiece: v.optional(count),
  began: v.optional(v.strictObject({ at: moment, awakeSince: moment, lastingFatigue: amount(MOST) })),
};

const place = { pool: v.picklist(['class', 'special', 'list']), level: spellLevel, count: whole(1, 1000) };
const copy = v.strictObject({ spell: name, level: spellLevel, metamagic, heightenTo: v.optional(spellLevel) });
const slotUse = v.union([
  v.strictObject({ ...place, copy, spentAt: v.optional(past) }),
  v.strictObject({ ...place, spentAt: past }),
]);
const tiringSpell = v.strictObject({
  spell: name,
  as: castingClass,
  level: whole(0, 100),
  points: amount(MOST),
  lasting: v.boolean(),
  count,
});
const used = v.record(text, count);

/** What play has made of a creature. Its times count from now: -600 is an hour ago. A part left out is unchanged. */
export const creatureState = v.partial(
  v.strictObject({
    situation: v.strictObject({ conditions, missing, threatened: v.boolean(), distractions: list(distraction) }),
    life: v.strictObject({
      diedAt: v.nullable(past),
      body: v.picklist(['whole', 'part', 'none']),
      willing: v.boolean(),
      soulTrapped: v.boolean(),
      temporaryLevels: count,
      permanentLevels: count,
      conDrain: count,
      restoredAt: v.nullable(past),
    }),
    fatigue: v.strictObject({
      points: amount(MOST),
      clearsAt: future,
      lasting: amount(MOST),
      spells: v.optional(list(tiringSpell, 4000)),
    }),
    sleep: v.strictObject({
      awakeSince: moment,
      debt: amount(Number.MAX_SAFE_INTEGER),
      shortNights: count,
      night: v.nullable(v.strictObject(nightFields)),
    }),
    book: v.strictObject({
      lostAt: v.nullable(past),
      refreshed: list(v.strictTuple([name, past]), 4000),
      deciphered: list(v.strictTuple([name, name]), 40_000),
    }),
    slots: v.record(
      castingClass,
      v.strictObject({
        uses: list(slotUse, 2000),
        firstPreparation: v.boolean(),
        yesterday: list(preparedSpell, 2000),
      }),
    ),
    usedToday: used,
    used,
    effects: list(effect, 1000),
  }),
);
export type CreatureState = v.InferOutput<typeof creatureState>;
export type ExportedEffect = v.InferOutput<typeof effect>;
