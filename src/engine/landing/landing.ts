import { withstands } from '../casting/disturbance.ts';
import { lastOf } from '../effects/common.ts';
import { isRoll } from '../effects/damage.ts';
import { dispelFrom, dispelOf } from '../effects/dispel.ts';
import { creatureIn, type Impact, type Landing } from '../effects/impact.ts';
import { intends, isAttack } from '../effects/intent.ts';
import { operationsFor, usualOperations } from '../effects/operation.ts';
import { opposes } from '../effects/opposite.ts';
import { bringBack } from '../effects/revive.ts';
import { touchOf } from '../effects/touch.ts';
import { versionOf } from '../effects/version.ts';
import { endEffect, endOnAttack } from '../lasting/ending.ts';
import type { Play } from '../play.ts';
import type { Cause, SpellFigures, TargetOutcome } from '../result/result.ts';
import { type AimFields, aimOf, type Target } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import { effectsOn } from '../state/apply.ts';
import type { Bearer } from '../state/effect.ts';
import type { Casting } from '../state/state.ts';
import { afterSave, impactOn } from './defences.ts';
import { affect } from './lasting.ts';
import { shareStrikes, untargetedAmounts } from './strikes.ts';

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

function report(
  play: Play,
  targets: readonly Target[],
  outcomeOf: (target: Target, index: number) => TargetOutcome,
): void {
  if (targets.length > 0)
    play.result.targets = Object.fromEntries(targets.map((one, index) => [one.id, outcomeOf(one, index)]));
}

/** Cast on a bearer of its opposite, a spell dispels it and leaves neither (S9). */
function cancelsOpposite({ play, spell, figures }: Landing, on: Bearer): boolean {
  const opposed = effectsOn(play.state, on).filter(
    // What an instantaneous spell leaves has no family, and is no longer magic.
    ({ family, source, spellLevel = 0, descriptors = [] }) =>
      family !== undefined && opposes(spell, figures.level, { id: source, level: spellLevel, descriptors }),
  );
  for (const effect of opposed) endEffect(play, on, effect, 'opposed');
  return opposed.length > 0;
}

/** A spell that lands on someone who is casting calls for a concentration check (S5). */
function distract({ play, who, figures }: Landing, impact: Impact): void {
  const id = creatureIn(impact);
  if (id === undefined || id === who) return;
  const damage = play.result.amounts?.find((amount) => amount.target === id && !amount.heals)?.total;
  if (damage !== undefined) withstands(play, id, [{ kind: 'injury', damage }], true);
  else if (impact.harmful && impact.outcome === 'affected')
    withstands(play, id, [{ kind: 'spell', dc: figures.saveDc }], true);
}

/** Performs the spell on the creatures, then on its caster and on the named area. */
function settle(landing: Landing, impacts: readonly Impact[], casting: Casting | undefined): void {
  const { play, who, spell, aim } = landing;
  const usual = afterSave(spell, operationsFor(spell, { version: versionOf(spell, aim.version) }), false);
  const all = [...impacts];
  const add = (on: Bearer, toCaster: boolean): void => {
    const operations = usual.filter(({ caster = false }) => caster === toCaster);
    if (!toCaster || operations.length > 0) all.push({ on, outcome: 'affected', harmful: false, operations });
  };
  if (who !== undefined && impacts.some(({ outcome }) => outcome === 'affected')) add({ who }, true);
  if (aim.area !== undefined && !cancelsOpposite(landing, { area: aim.area })) add({ area: aim.area }, false);
  const effect = play.state.lastEffect + 1;
  const sustained = all.filter((impact) => affect(landing, impact, effect)?.afterConcentration !== undefined);
  if (sustained.length > 0 && who !== undefined && casting)
    play.emit({ type: 'concentrating', who, concentrating: { effect, casting } });
}

/** A melee touch that missed is held until it is delivered (S11). */
function holdCharge({ play, who, spell, figures, aim }: Landing, casting: Casting): void {
  if (
    who === undefined ||
    spell.range.kind !== 'touch' ||
    figures.rangeFeet !== undefined ||
    touchOf(spell) === 'ranged'
  )
    return;
  const { targets: _, ...kept } = aimOf(aim);
  play.emit({ type: 'held-charge', who, heldCharge: { casting, ...play.snapshot(spell), aim: kept } });
  play.tell({ kind: 'charge-held', who, spell: spell.id });
}

function strike(landing: Landing, targets: readonly Target[], casting: Casting | undefined): Landed {
  const { play, who, spell, aim } = landing;
  const usual = usualOperations(spell, aim.version, 'cast');
  const opposed = targets.filter(({ id, touch }) => touch !== 'miss' && cancelsOpposite(landing, { who: id }));
  // A burst of light dispels darkness on its way, and still burns.
  const cancelled = usual.some(isRoll) ? NO_TARGETS : opposed;
  const impacts = shareStrikes(
    landing,
    targets.filter((target) => !cancelled.includes(target)).map((target) => impactOn(landing, target)),
  );
  const allAre = (outcome: TargetOutcome): boolean =>
    impacts.length > 0 && impacts.every((impact) => impact.outcome === outcome);
  report(play, targets, (target) => impacts.find((impact) => impact.target === target)?.outcome ?? 'affected');
  const attacks =
    impacts.some(({ harmful }) => harmful) ||
    (cancelled.length > 0 && !intends(usual, 'boon') && isAttack(spell, usual));
  if (who !== undefined && attacks) endOnAttack(play, who);
  if (cancelled.length === 0 && allAre('invalid')) return waste(play, 'no-valid-target');
  settle(landing, impacts, casting);
  for (const impact of impacts) distract(landing, impact);
  if (casting && allAre('missed')) holdCharge(landing, casting);
  return 'cast';
}

/** The last stage of a casting. `casting` is that of a caster who is tracked. */
export function arrive(landing: Landing, targets: readonly Target[], casting?: Casting): Landed {
  const { play, who, spell, figures, aim } = landing;
  if (aim.noValidTarget) return waste(play, 'no-valid-target');
  if (isOutOfRange(spell, figures, aim.distanceFeet)) return waste(play, 'out-of-range');
  const revival = lastOf(spell.mechanics, 'revive');
  if (revival) {
    const causes = targets.map(({ id }) => bringBack(play, who, id, revival, figures.casterLevel));
    report(play, targets, (_, index) => (causes[index] ? 'invalid' : 'affected'));
    return causes[0] && causes.every(Boolean) ? waste(play, causes[0]) : 'cast';
  }
  if (dispelOf(spell)) {
    const bearers = [
      ...targets.map(({ id }) => ({ who: id })),
      ...(aim.area === undefined ? [] : [{ area: aim.area }]),
    ];
    const landed = dispelFrom(landing, bearers);
    if (landed === 'cast') report(play, targets, () => 'affected');
    return landed;
  }
  if (targets.length > 0) return strike(landing, targets, casting);
  // The table keeps track of the targets itself.
  if (who !== undefined && isAttack(spell, usualOperations(spell, aim.version, 'cast'))) endOnAttack(play, who);
  const amounts = untargetedAmounts(landing);
  if (amounts.length > 0) play.result.amounts = amounts;
  if (aim.area !== undefined) settle(landing, [], casting);
  return 'cast';
}

/** A personal spell lands on its caster, and so does a drink unless it is given to another (S11). */
export function land(play: Play, who: string, casting: Casting, spell: Spell, aim: AimFields): Landed {
  const given = aim.targets ?? NO_TARGETS;
  const drunk = casting.via === 'potion' || casting.via === 'extract';
  const personal = spell.range.kind === 'personal' && (spell.aim.kind !== 'area' || given.length === 0);
  const targets = (drunk ? given.length === 0 : personal) ? [{ id: who }] : given;
  const unopposed = drunk || (personal && targets !== given);
  const { spell: figures, penetration } = casting;
  return arrive({ play, who, spell, figures, penetration, aim, unopposed, rolls: new Map() }, targets, casting);
}
