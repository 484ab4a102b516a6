import * as v from 'valibot';
import { count, label, list, MOST, name, text, whole } from '../schema/fields.ts';
import { castingClass } from '../schema/sheet.ts';
import { effect } from '../state/effect.ts';
import { partsWith } from '../state/parts.ts';

const past = whole(-MOST, 0);
const { slotUse, slots, ...parts } = partsWith({ past, future: count, anyTime: whole(-MOST, MOST) });
const used = v.record(text, count);

const { copy, spentAt, ...place } = slotUse.entries;
const exportedUse = v.union([
  v.strictObject({ ...place, copy: copy.wrapped, spentAt }),
  v.strictObject({ ...place, spentAt: past }),
]);

/** Without what means something at one table only. */
const exportedEffect = v.strictObject({
  ...v.omit(effect, ['id', 'owner']).entries,
  endsAt: v.nullable(count),
  /** Another creature's id, or `true` for the bearer, whose id may change. */
  caster: v.optional(v.union([v.literal(true), name])),
  /** The source of the effect that makes it moot. */
  mootedBy: label,
});

/** What play has made of a creature. Its times count from now: -600 is an hour ago. A part left out is unchanged. */
export const creatureState = v.partial(
  v.strictObject({
    ...parts,
    slots: v.record(castingClass, v.strictObject({ ...slots.entries, uses: list(exportedUse, 2000) })),
    usedToday: used,
    used,
    effects: list(exportedEffect, 1000),
  }),
);
export type CreatureState = v.InferOutput<typeof creatureState>;
export type ExportedEffect = v.InferOutput<typeof exportedEffect>;
