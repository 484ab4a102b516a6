import * as v from 'valibot';
import type {
  AimedCasting,
  Book,
  Casting,
  Copy,
  Effect,
  Event,
  Fatigue,
  Life,
  Night,
  Origin,
  Pending,
  Reason,
  Situation,
  Sleep,
  SlotUse,
  SpellFigures,
  SpellNote,
  Term,
  TiringSpell,
  Turns,
} from '../engine/index.ts';
import {
  bonusType,
  CONDITIONS,
  castingClass,
  changedRulings,
  DEFAULT_RULINGS,
  distraction,
  effectFields,
  list,
  MISHAPS,
  metamagic,
  missing,
  name,
  nightFields,
  ownSpell,
  preparedSpell,
  RULE_SETS,
  STEP_FIELDS,
  sheet,
  spellDice,
  spellLevel,
  whole,
} from '../engine/index.ts';
import { checks } from '../locales/en/checks.ts';

/** The shape of every event of format 1. A field added to a type does not compile until it is added here. */

type Schema<Value> = v.GenericSchema<unknown, Value>;
type Fields<Value> = { [Key in keyof Required<Value>]: Schema<Value[Key]> };

function shape<Value>(fields: Fields<Value>): Schema<Value> {
  return v.strictObject(fields as v.ObjectEntries) as Schema<unknown> as Schema<Value>;
}

const MOST = Number.MAX_SAFE_INTEGER;
const between = (min: number, max: number): Schema<number> =>
  v.custom<number>((value) => typeof value === 'number' && value >= min && value <= max);
const number = between(-MOST, MOST);
const amount = between(0, MOST);
const count = whole(0, MOST);
const text = v.pipe(v.string(), v.maxLength(1000));
const yesOrNo = v.boolean();
const flag = v.optional(yesOrNo);
const figure = v.optional(number);
const label = v.optional(text);
const conditions = list(v.picklist(CONDITIONS), 1000);
const inBothLanguages = v.optional(v.strictObject({ en: text, fr: text }));

const origin = { reason: v.picklist(Object.keys(checks.reasons) as Reason[]), source: label };
const termList = list(
  shape<Term>({
    ...origin,
    value: number,
    type: v.optional(bonusType),
    beatenBy: v.optional(shape<Origin>(origin)),
    when: inBothLanguages,
  }),
  10_000,
);

const casting = shape<Casting>({
  spell: shape<SpellFigures>({
    id: text,
    level: spellLevel,
    effectiveLevel: whole(0, 100),
    casterLevel: whole(0, 100_000),
    casterLevelTerms: termList,
    saveDc: number,
    saveDcTerms: termList,
    action: v.picklist(['immediate', 'swift', 'standard', 'full-round', 'long', 'see-description']),
    castingRounds: amount,
    metamagic: metamagic.wrapped,
    as: v.optional(castingClass),
    item: label,
    rangeFeet: figure,
    areaFeet: figure,
    durationRounds: figure,
    damage: label,
    heals: flag,
    strikes: v.optional(whole(0, 1000)),
    damageTerms: v.optional(termList),
  }),
  via: v.picklist(['class', 'extract', 'scroll', 'wand', 'staff', 'potion', 'spell-like']),
  verbal: yesOrNo,
  somatic: yesOrNo,
  armor: termList,
  distractionDc: termList,
  defensive: termList,
  concentration: v.optional(termList),
  penetration: termList,
  materialGp: v.optional(v.union([amount, v.literal('see-description')])),
  castingCheck: yesOrNo,
  extend: whole(0, 100),
});

const aim = v.omit(v.strictObject(STEP_FIELDS.complete), ['who']);
const definedSpell = v.strictObject({
  ...ownSpell.entries,
  id: text,
  name: v.strictObject({ en: text, fr: label }),
  aim: v.strictObject({ kind: v.literal('see-description') }),
});
const aimedCasting: Fields<AimedCasting> = { casting, aim, spell: v.optional(definedSpell) };
const bearer = v.union([v.strictObject({ who: text }), v.strictObject({ area: text })]);

const effect = shape<Effect>({
  ...effectFields,
  id: count,
  endsAt: v.nullable(amount),
  caster: label,
  owner: v.nullish(text),
  mootedBy: figure,
});

const slotUse = shape<SlotUse>({
  pool: v.picklist(['class', 'special', 'list']),
  level: spellLevel,
  count: whole(0, 1000),
  copy: v.optional(shape<Copy>({ spell: name, level: spellLevel, metamagic, heightenTo: v.optional(spellLevel) })),
  spentAt: figure,
});

const tiringSpell = shape<TiringSpell>({
  spell: text,
  as: text,
  level: whole(0, 100),
  points: amount,
  lasting: yesOrNo,
  count,
});

type EventOf<Type> = Event & { type: Type };
const who = text;

const EVENT_FIELDS: { [Type in Event['type']]: Fields<Omit<EventOf<Type>, 'type'>> } = {
  rules: {
    rules: v.picklist(RULE_SETS),
    // A ruling that came after the campaign takes its default.
    rulings: v.pipe(
      changedRulings,
      v.transform((rulings) => ({ ...DEFAULT_RULINGS, ...rulings })),
    ),
  },
  clock: { clock: count },
  turns: { turns: v.nullable(shape<Turns>({ order: list(text), current: count, startedAt: number })) },
  joined: { sheet },
  left: { id: text },
  'spell-defined': { spell: definedSpell },
  undefined: { spell: text },
  'spell-noted': {
    note: shape<SpellNote>({ spell: text, text: STEP_FIELDS.note.text, formula: v.optional(spellDice) }),
  },
  effect: { on: bearer, effect },
  'effect-ended': { on: bearer, id: count },
  sheet: { who, sheet },
  favorite: { who, spell: text, on: yesOrNo },
  situation: {
    who,
    situation: shape<Situation>({ conditions, missing, threatened: yesOrNo, distractions: list(distraction) }),
  },
  life: {
    who,
    life: shape<Life>({
      diedAt: v.nullable(number),
      body: v.picklist(['whole', 'part', 'none']),
      willing: yesOrNo,
      soulTrapped: yesOrNo,
      temporaryLevels: count,
      permanentLevels: count,
      conDrain: count,
      restoredAt: v.nullable(number),
    }),
  },
  fatigue: {
    who,
    fatigue: shape<Fatigue>({
      points: amount,
      clearsAt: amount,
      lasting: amount,
      spells: v.optional(v.array(tiringSpell)),
    }),
  },
  sleep: {
    who,
    sleep: shape<Sleep>({
      awakeSince: number,
      debt: amount,
      shortNights: amount,
      night: v.nullable(shape<Night>(nightFields)),
    }),
  },
  book: {
    who,
    book: shape<Book>({
      lostAt: v.nullable(number),
      refreshed: v.array(v.strictTuple([text, number])),
      deciphered: v.array(v.strictTuple([text, text])),
    }),
  },
  'new-day': { who },
  used: { who, key: text, daily: yesOrNo, used: number },
  slots: {
    who,
    as: castingClass,
    dropped: list(count, 2000),
    added: list(slotUse, 2000),
    firstPreparation: flag,
    yesterday: v.optional(list(preparedSpell, 2000)),
  },
  copy: { who, as: castingClass, index: count, spentAt: v.nullable(number) },
  pending: {
    who,
    pending: v.nullable(
      shape<Pending>({
        ...aimedCasting,
        endsAt: amount,
        take10: yesOrNo,
        checked: list(text, 1000),
        identified: list(v.strictTuple([text, yesOrNo]), 1000),
        countered: yesOrNo,
      }),
    ),
  },
  readied: { who, readied: v.nullable(v.strictObject({ against: text, at: amount })) },
  concentrating: { who, concentrating: v.nullable(v.strictObject({ effect: count, casting })) },
  'held-charge': { who, heldCharge: v.nullable(shape<AimedCasting>(aimedCasting)) },
  mishap: { who, mishap: v.nullable(v.strictObject({ id: v.picklist(MISHAPS), spellLevel: whole(0, 100) })) },
};

/** By type. */
export const EVENT_SCHEMAS: ReadonlyMap<unknown, Schema<Event>> = new Map(
  Object.entries(EVENT_FIELDS).map(([type, fields]) => [
    type,
    v.strictObject({ type: v.string(), ...fields }) as Schema<unknown> as Schema<Event>,
  ]),
);
