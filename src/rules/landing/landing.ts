import { withstands } from '../casting/disturbance.ts';
import { dispel } from '../effects/dispelling.ts';
import { endEffect, endOnAttack } from '../effects/ending.ts';
import { opposes } from '../effects/opposites.ts';
import { restore } from '../life/restoration.ts';
import { revive } from '../life/revival.ts';
import type { Play } from '../play.ts';
import type { Cause, SpellFigures, TargetOutcome } from '../result/result.ts';
import { type AimFields, aimOf, type Target } from '../schema/steps.ts';
import type { Revival } from '../spell/mechanics.ts';
import { payloadOf } from '../spell/payload.ts';
import type { Spell } from '../spell/spell.ts';
import { effectsOn } from '../state/apply.ts';
import type { Bearer } from '../state/effect.ts';
import type { Casting } from '../state/state.ts';
import type { Arrival } from './arrival.ts';
import { amountsOn, untargetedAmounts } from './damage.ts';
import { type Fate, fateOf, isAttack } from './defences.ts';
import { beginEffects, type Share } from './lasting.ts';

type Landed = 'cast' | 'wasted';

const NO_TARGETS: readonly Target[] = [];
const REACH_FEET = 5;

export function isOutOfRange(spell: Spell, figures: SpellFigures, distanceFeet: number | undefined): boolean {
  if (distanceFeet === undefined) return false;
  const { kind } = spell.range;
  return distanceFeet > (figures.rangeFeet ?? (kind === 'touch' ? REACH_FEET : kind === 'personal' ? 0 : Infinity));
}

function waste(play: Play, cause: Cause): Landed {
  play.result.cause = cause;
  return 'wasted';
}

function report(play: Play, outcomes: readonly (readonly [string, TargetOutcome])[]): void {
  if (outcomes.length > 0) play.result.targets = Object.fromEntries(outcomes);
}

/** S9: cast on a bearer of its opposite, a spell dispels it and leaves neither. */
function cancelsOpposite(play: Play, { spell, figures }: Arrival, on: Bearer): boolean {
  const opposed = effectsOn(play.state, on).filter(
    // What an instantaneous spell leaves has no family, and is no longer magic.
    ({ family, source, spellLevel = 0, descriptors = [] }) =>
      family !== undefined && opposes(spell, figures.level, { id: source, level: spellLevel, descriptors }),
  );
  for (const effect of opposed) endEffect(play, on, effect, 'opposed');
  return opposed.length > 0;
}

function callBack(play: Play, { who, figures }: Arrival, targets: readonly Target[], revival: Revival): Landed {
  const causes = targets.map(({ id }) => revive(play, who, id, revival, figures.casterLevel));
  report(
    play,
    targets.map(({ id }, index) => [id, causes[index] ? 'invalid' : 'affected']),
  );
  return causes[0] && causes.every(Boolean) ? waste(play, causes[0]) : 'cast';
}

/** S5: a spell that lands on someone who is casting. */
function distract(play: Play, { who, figures }: Arrival, { target: { id }, outcome, harmful }: Fate): void {
  const damage = play.result.amounts?.find((amount) => amount.target === id && !amount.heals)?.total;
  if (id === who) return;
  if (damage !== undefined) withstands(play, id, [{ kind: 'injury', damage }], true);
  else if (harmful && outcome === 'affected') withstands(play, id, [{ kind: 'spell', dc: figures.saveDc }], true);
}

/** Starts what lasts, on the creatures and on the named area. */
function settle(play: Play, arrival: Arrival, shares: readonly Share[], casting: Casting | undefined): void {
  const { who, spell, aim } = arrival;
  const on = aim.area === undefined ? undefined : { area: aim.area };
  const onArea = on && !cancelsOpposite(play, arrival, on) ? [{ on, payload: payloadOf(spell, aim.version) }] : [];
  const effect = beginEffects(play, arrival, [...shares, ...onArea]);
  if (effect !== undefined && who !== undefined && casting)
    play.emit({ type: 'concentrating', who, concentrating: { effect, casting } });
}

function strike(play: Play, arrival: Arrival, targets: readonly Target[], casting: Casting | undefined): Landed {
  const { who, spell, aim } = arrival;
  const { mechanics } = spell;
  const opposed = targets.filter(({ id, touch }) => touch !== 'miss' && cancelsOpposite(play, arrival, { who: id }));
  // A burst of light dispels darkness on its way, and still burns.
  const cancelled = mechanics?.dice && !mechanics.dice.later ? NO_TARGETS : opposed;
  const fates = targets.filter((target) => !cancelled.includes(target)).map((target) => fateOf(play, arrival, target));
  report(
    play,
    targets.map((target) => [target.id, fates.find((fate) => fate.target === target)?.outcome ?? 'affected']),
  );
  const attacks =
    fates.some(({ harmful }) => harmful) ||
    (cancelled.length > 0 && !mechanics?.boon && isAttack(spell, payloadOf(spell, aim.version)));
  if (who !== undefined && attacks) endOnAttack(play, who);
  if (fates.length > 0 && cancelled.length === 0 && fates.every(({ outcome }) => outcome === 'invalid'))
    return waste(play, 'no-valid-target');

  const amounts = amountsOn(play, arrival, fates);
  if (amounts.length > 0) play.result.amounts = amounts;
  const reached = fates.filter(({ outcome }) => outcome === 'affected' || outcome === 'saved');
  const shares = reached.map(
    ({ target, outcome, payload, halved, harmful }): Share => ({
      on: { who: target.id },
      payload,
      saved: outcome === 'saved',
      halved,
      harmful,
    }),
  );
  const affected = reached.filter(({ outcome }) => outcome === 'affected');
  if (who !== undefined && mechanics?.caster && affected.length > 0)
    shares.push({ on: { who }, payload: mechanics.caster });
  settle(play, arrival, shares, casting);
  if (mechanics?.restoration)
    for (const { target } of affected) restore(play, target.id, mechanics.restoration === 'greater', aim.version);
  for (const fate of reached) distract(play, arrival, fate);

  if (who === undefined || !casting) return 'cast';
  if (
    spell.range.kind === 'touch' &&
    arrival.figures.rangeFeet === undefined &&
    mechanics?.touch !== 'ranged' &&
    fates.length > 0 &&
    fates.every(({ outcome }) => outcome === 'missed')
  ) {
    const { targets: _, ...kept } = aimOf(aim);
    play.emit({ type: 'held-charge', who, heldCharge: { casting, ...play.snapshot(spell), aim: kept } });
    play.tell({ kind: 'charge-held', who, spell: spell.id });
  }
  return 'cast';
}

/** Stage 8. `casting` is that of a caster who is tracked. */
export function arrive(play: Play, arrival: Arrival, targets: readonly Target[], casting?: Casting): Landed {
  const { who, spell, figures, aim } = arrival;
  const { mechanics } = spell;
  if (aim.noValidTarget) return waste(play, 'no-valid-target');
  if (isOutOfRange(spell, figures, aim.distanceFeet)) return waste(play, 'out-of-range');
  if (mechanics?.revival) return callBack(play, arrival, targets, mechanics.revival);
  if (mechanics?.dispel) {
    const bearers = [
      ...targets.map(({ id }) => ({ who: id })),
      ...(aim.area === undefined ? [] : [{ area: aim.area }]),
    ];
    const landed = dispel(play, who, figures, mechanics.dispel === 'greater', bearers, aim);
    if (landed === 'cast')
      report(
        play,
        targets.map(({ id }) => [id, 'affected']),
      );
    return landed;
  }
  if (targets.length > 0) return strike(play, arrival, targets, casting);
  // The table keeps track of the targets itself.
  if (who !== undefined && isAttack(spell, payloadOf(spell, aim.version))) endOnAttack(play, who);
  const amounts = untargetedAmounts(play, arrival);
  if (amounts) play.result.amounts = amounts;
  if (aim.area !== undefined) settle(play, arrival, [], casting);
  return 'cast';
}

/** S11: a personal spell lands on its caster, and so does a drink unless it is given to another. */
export function land(play: Play, who: string, casting: Casting, spell: Spell, aim: AimFields): Landed {
  const given = aim.targets ?? NO_TARGETS;
  const drunk = casting.via === 'potion' || casting.via === 'extract';
  const personal = spell.range.kind === 'personal' && (spell.aim.kind !== 'area' || given.length === 0);
  const targets = (drunk ? given.length === 0 : personal) ? [{ id: who }] : given;
  const unopposed = drunk || (personal && targets !== given);
  return arrive(
    play,
    { who, spell, figures: casting.spell, penetration: casting.penetration, aim, unopposed },
    targets,
    casting,
  );
}
