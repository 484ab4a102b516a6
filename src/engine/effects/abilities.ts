import type * as v from 'valibot';
import { profileOf } from '../creature/profile.ts';
import { amountRule, rollAmount } from '../landing/amounts.ts';
import { changeLife, checkDeath } from '../life/death.ts';
import { flag, list, whole, word } from '../schema/fields.ts';
import { formula } from '../spell/formula.ts';
import { ABILITIES } from '../vocabulary.ts';
import { operation } from './common.ts';
import { type Impact, type Landing, multiplierOf } from './impact.ts';

/** These scores become `value`, before bonuses and penalties. */
export const score = operation('score', { abilities: list(word(ABILITIES)), value: whole(0, 100), sparesSaves: flag });

/** Damage heals with rest; `drain` does not (E4). */
export const abilityDamage = operation('ability-damage', {
  ability: word(ABILITIES),
  amount: formula(0, 100),
  drain: flag,
});

export function sap({ play, figures }: Landing, impact: Impact, given: v.InferOutput<typeof abilityDamage>): undefined {
  const { profile } = impact;
  if (!profile) return;
  const { ability, drain } = given;
  const who = profile.sheet.id;
  const rule = amountRule({ ...given, kind: 'damage' }, figures, multiplierOf(impact), false);
  const rolled = rollAmount(play, rule, who, 'ability-damage');
  const now = profileOf(play.creature(who));
  const { abilityDamage: damaged, abilityDrain: drained } = now.life;
  const sum = rolled.total + (drain ? now.drain(ability) : (damaged?.[ability] ?? 0));
  if (rolled.total > 0 && !drain) changeLife(play, who, { abilityDamage: { ...damaged, [ability]: sum } });
  if (rolled.total > 0 && drain)
    changeLife(play, who, ability === 'con' ? { conDrain: sum } : { abilityDrain: { ...drained, [ability]: sum } });
  play.result.amounts = [...(play.result.amounts ?? []), { ...rolled, ability, ...(drain && { drain }) }];
  checkDeath(play, who);
}
