import { scaledRounds } from '../casting/figures.ts';
import { factorOf, featsOf } from '../casting/metamagic.ts';
import { beginEffect, ownerOf } from '../effects/beginning.ts';
import type { Play } from '../play.ts';
import type { DiceFormula, Payload, SpellBonus } from '../spell/mechanics.ts';
import { versionOf } from '../spell/payload.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import type { Bearer, Bonus, Effect } from '../state/effect.ts';
import { amountOf, amountRule, rollDice } from './amounts.ts';
import type { Arrival } from './arrival.ts';

/** What one bearer receives. */
export interface Share {
  readonly on: Bearer;
  readonly payload: Payload;
  /** It saved, so it bears only what the payload spells out. */
  readonly saved?: boolean;
  readonly halved?: boolean;
  readonly harmful?: boolean;
}

function hasSubstance({ bonuses, conditions, negativeLevels, spellResistance, rounds }: Payload): boolean {
  return Boolean(bonuses?.length || conditions?.length) || (negativeLevels ?? spellResistance ?? rounds) !== undefined;
}

/** A rolled figure of the effect, which Empower and Maximize reach like any other. */
function roll(play: Play, { figures }: Arrival, id: string, formula: DiceFormula, on: Bearer, halved = false): number {
  const rule = { ...amountRule(formula, figures, 1, false), halved };
  return amountOf(rule, rollDice(play, rule, id, 'who' in on ? on.who : undefined));
}

function bonusOf(play: Play, arrival: Arrival, bonus: SpellBonus, { on, halved }: Share): Bonus {
  const { to, type = 'untyped', dice, when, against } = bonus;
  const size = dice
    ? roll(play, arrival, 'bonus', { ...dice, plus: bonus.value }, on, halved)
    : atCasterLevel(bonus.value, arrival.figures.casterLevel);
  const value = bonus.penalty ? -size : size;
  const raised =
    type === 'morale' && value > 0
      ? featsOf(arrival.figures.metamagic).reduce((sum, feat) => sum + (feat.morale ?? 0), 0)
      : 0;
  return { to, type, value: value + raised, ...(when && { when }), ...(against && { against }) };
}

function rollRounds(play: Play, { figures }: Arrival, { count, sides, plus = 0, times = 1 }: DiceFormula): number {
  const { casterLevel } = figures;
  const dice = atCasterLevel(count, casterLevel);
  return (
    ((dice > 0 ? play.dice.sum({ id: 'duration', count: dice, sides }) : 0) + atCasterLevel(plus, casterLevel)) * times
  );
}

/** The stat block's duration; `null` has no set end. */
function statedRounds(play: Play, arrival: Arrival, extension: number): number | null {
  const { kind, rounds, dice } = arrival.spell.duration;
  if ((kind !== 'timed' && kind !== 'concentration') || (rounds === undefined && !dice)) return null;
  const rolled = dice ? rollRounds(play, arrival, { ...dice, times: dice.unitRounds }) : 0;
  return scaledRounds(
    atCasterLevel(rounds ?? 0, arrival.figures.casterLevel) + rolled,
    kind === 'timed' ? extension : 1,
  );
}

function familyOf({ spell, aim }: Arrival, payload: Payload): Pick<Effect, 'family' | 'version' | 'strength'> {
  const { mechanics } = spell;
  const version = versionOf(spell, aim.version);
  const side = payload === mechanics?.foes ? 'foes' : mechanics?.versionsCoexist ? version : undefined;
  const family = mechanics?.family ?? spell.id;
  return {
    // S13: instantaneous effects always add up.
    ...(spell.duration.kind !== 'instantaneous' && { family: side === undefined ? family : `${family} ${side}` }),
    ...(version !== undefined && { version }),
    ...(mechanics?.strength && { strength: mechanics.strength }),
  };
}

function effectOf(play: Play, arrival: Arrival, id: number, rounds: number | null, share: Share): Effect {
  const { who, spell, figures } = arrival;
  const { duration, mechanics = {} } = spell;
  const { casterLevel } = figures;
  const { on, payload } = share;
  const undispellable = duration.kind === 'instantaneous' || mechanics.undispellable;
  const concentrates = duration.kind === 'concentration' && who !== undefined && payload.rounds === undefined;
  const counter =
    mechanics.counter &&
    Math.min(mechanics.counter.max ?? Infinity, roll(play, arrival, 'counter', mechanics.counter, on));
  return {
    id,
    source: spell.id,
    isSpell: true,
    endsAt: rounds === null ? null : play.state.clock + rounds,
    bonuses: (payload.bonuses ?? []).map((bonus) => bonusOf(play, arrival, bonus, share)),
    ...(who !== undefined && { caster: who }),
    ...ownerOf(play.state, who),
    casterLevel,
    spellLevel: figures.level,
    saveDc: figures.saveDc,
    ...familyOf(arrival, payload),
    ...(spell.descriptors.length > 0 && { descriptors: spell.descriptors }),
    ...(share.harmful && { harmful: true }),
    ...(payload.conditions && { conditions: payload.conditions }),
    ...(payload.spellResistance !== undefined && {
      spellResistance: atCasterLevel(payload.spellResistance, casterLevel),
    }),
    ...(payload.negativeLevels && {
      negativeLevels: roll(play, arrival, 'negative-levels', payload.negativeLevels, on),
    }),
    ...(counter !== undefined && { counter }),
    // Where only the description says how it ends, the table must be able to end it.
    ...((duration.dismissible ||
      featsOf(figures.metamagic).some((feat) => feat.dismissible) ||
      duration.untilDischarged ||
      concentrates ||
      (rounds === null && duration.kind !== 'permanent')) && { dismissible: true }),
    ...(undispellable && { undispellable }),
    ...(concentrates && { afterConcentration: atCasterLevel(duration.afterRounds ?? 0, casterLevel) }),
    ...(mechanics.endsOnAttack && { endsOnAttack: true }),
    ...(mechanics.mentalControl && { mentalControl: true }),
    ...(mechanics.trapsSoul && { trapsSoul: true }),
    ...(mechanics.moots && { moots: mechanics.moots }),
  };
}

/** Starts the spell's effect on each bearer that keeps one. It gives the effect's id if its caster must concentrate. */
export function beginEffects(play: Play, arrival: Arrival, shares: readonly Share[]): number | undefined {
  const { spell, figures, aim } = arrival;
  const lasts =
    spell.duration.kind !== 'instantaneous' || aim.durationRounds !== undefined || spell.mechanics?.trapsSoul;
  const kept = shares.filter(
    ({ payload, saved }) => hasSubstance(payload) || (lasts && !saved && !spell.mechanics?.leavesNothing),
  );
  if (kept.length === 0) return undefined;
  const id = play.state.lastEffect + 1;
  const extension = spell.duration.kind === 'instantaneous' ? 1 : factorOf(featsOf(figures.metamagic), 'duration');
  const usesStated = aim.durationRounds === undefined && kept.some(({ payload }) => payload.rounds === undefined);
  const stated = usesStated ? statedRounds(play, arrival, extension) : null;
  let concentrates = false;
  for (const share of kept) {
    const own = share.payload.rounds;
    const rounds =
      aim.durationRounds ??
      (own === undefined
        ? stated
        : own === 'permanent'
          ? null
          : scaledRounds(rollRounds(play, arrival, own), extension));
    if (rounds === 0) continue;
    const effect = effectOf(play, arrival, id, rounds, share);
    concentrates ||= effect.afterConcentration !== undefined;
    beginEffect(play, share.on, effect);
  }
  return concentrates ? id : undefined;
}
