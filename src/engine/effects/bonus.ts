import * as v from 'valibot';
import { featsOf } from '../casting/metamagic.ts';
import { rollFigure } from '../landing/amounts.ts';
import { bonusType, flag, list, name, word, words } from '../schema/fields.ts';
import { formula } from '../spell/formula.ts';
import type { Bonus, Effect } from '../state/effect.ts';
import { STATISTICS } from '../vocabulary.ts';
import { ofKind, operation, withoutCommon } from './common.ts';
import type { Impact, Landing } from './impact.ts';
import type { Lasting } from './operation.ts';

export const bonus = operation('bonus', {
  to: list(word(STATISTICS)),
  /** Untyped if left out. */
  type: v.optional(bonusType),
  value: formula(-1000, 1000),
  /** The value is taken away. */
  penalty: flag,
  /** Its condition ("against fear"). It is then shown apart from the plain total. */
  when: v.optional(words),
  /** The condition is met by a spell of any of these schools or descriptors, or by any of `spells`. */
  against: v.optional(list(name)),
  /** It is met by a caster of this alignment or type. */
  from: v.optional(name),
});

export function giveBonus(landing: Landing, impact: Impact, given: v.InferOutput<typeof bonus>): Lasting {
  const { penalty, ...kept } = withoutCommon(given);
  const size = rollFigure(landing, impact, 'bonus', given.value, given);
  const encouraged = given.type === 'morale' && !penalty && size > 0;
  const raised = encouraged ? featsOf(landing.figures.metamagic).reduce((sum, feat) => sum + (feat.morale ?? 0), 0) : 0;
  return { ...kept, value: penalty ? -size : size + raised };
}

export function bonusesOf({ operations }: Effect): Bonus[] {
  return ofKind(operations, 'bonus').flatMap(({ kind: _, rounds: __, to, type = 'untyped', ...rest }) =>
    to.map((one) => ({ to: one, type, ...rest })),
  );
}
