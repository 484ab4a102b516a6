import * as v from 'valibot';
import { amount, whole, word } from './fields.ts';

export const RULE_SETS = ['standard', 'slotless'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const PEARL_RULINGS = ['removes-fatigue', 'skips-check', 'nothing'] as const;

/** What a table can change in the slotless rules. */
const rulings = v.strictObject({
  cantripsRestartRecovery: v.boolean(),
  lostSpellsTire: v.boolean(),
  affinitiesCombine: v.boolean(),
  sorcererAffinityCrossesClasses: v.boolean(),
  bardsShareSorcererAffinity: v.boolean(),
  spontaneousCastersShareSorcererAffinity: v.boolean(),
  mysterySpellsAreDomainSpells: v.boolean(),
  metamagicWithinClassLevel: v.boolean(),
  naturalTwentyCasts: v.boolean(),
  dcBase: whole(-100, 100),
  dcPerLevel: whole(0, 100),
  fatigueByLevel: v.pipe(v.array(amount(100)), v.length(10)),
  recoveryMinutes: whole(0, 100_000),
  pearlOfPower: word(PEARL_RULINGS),
});
export type Rulings = Readonly<v.InferOutput<typeof rulings>>;

export const changedRulings = v.partial(rulings);

export const DEFAULT_RULINGS: Rulings = {
  cantripsRestartRecovery: true,
  lostSpellsTire: false,
  affinitiesCombine: true,
  sorcererAffinityCrossesClasses: true,
  bardsShareSorcererAffinity: false,
  spontaneousCastersShareSorcererAffinity: false,
  mysterySpellsAreDomainSpells: false,
  metamagicWithinClassLevel: false,
  naturalTwentyCasts: false,
  dcBase: 0,
  dcPerLevel: 5,
  fatigueByLevel: [0, 1, 1, 1, 2, 2, 2, 3, 3, 3],
  recoveryMinutes: 60,
  pearlOfPower: 'removes-fatigue',
};
