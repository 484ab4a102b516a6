import * as v from 'valibot';
import { flag, list, name, word } from '../schema/fields.ts';
import { scaled } from '../spell/formula.ts';
import { DAMAGE_TYPES } from '../vocabulary.ts';
import { operation } from './common.ts';

/** Defences against damage, which `life/defences.ts` applies. */

const types = list(word(DAMAGE_TYPES));
const amount = scaled(0, 1000);

export const resist = operation('resist', { types, amount });

/** The effect's counter takes the damage. */
export const absorb = operation('absorb', { types });

/** Half damage; and if it `evades`, none on a successful Reflex save for half. */
export const halve = operation('halve', { types, evades: flag });

export const vulnerable = operation('vulnerable', { types });

export const evasion = operation('evasion', {});

/** What it stops is taken from the effect's counter, if it has one. `ranged` is against missiles alone. */
export const damageReduction = operation('damage-reduction', { amount, bypass: v.optional(name), ranged: flag });
