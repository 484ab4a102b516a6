/** Time and nights: S3, V4's hour, V8, V9. */
import { DAY, HOUR, isArcane } from './facts.ts';
import type { Caster, Night, World } from './world.ts';

const night = (rest: number): Night => ({ rest, unbroken: rest, interruptions: 0, onWatch: false });

function endNight(caster: Caster, ended: Night, now: number): void {
  // A last watch only shortens the night.
  const { rest, unbroken, interruptions } = (ended.unbroken === 0 && ended.beforeWatch) || ended;
  const hours = Math.floor(rest / HOUR);
  if (caster.sheet.classes.some((of) => isArcane(of.class))) {
    caster.shortNights = hours < 8 ? caster.shortNights + 1 : 0;
    caster.debt = hours < 8 ? caster.debt + caster.shortNights * (8 - hours) : Math.max(0, caster.debt - hours);
  }
  const rested = hours >= 8 + interruptions && unbroken >= HOUR;
  caster.uses = caster.uses.filter(
    ({ at, class: id }) => at === undefined || now - at < 8 * HOUR || (isArcane(id) && !rested),
  );
  caster.bondUsed = false;
  caster.booksTried.clear();
  caster.awake = 0;
}

export function sleep(caster: Caster): void {
  caster.night = night(0);
  caster.awake = 0;
  caster.nightFatigue = 0;
}

export function wake(world: World, caster: Caster): void {
  if (caster.night) endNight(caster, caster.night, world.clock);
  caster.night = undefined;
}

export function interrupt(caster: Caster): void {
  const { night } = caster;
  if (!night || night.onWatch) return;
  caster.awake = 0;
  night.interruptions++;
  night.unbroken = 0;
  night.beforeWatch = undefined;
}

export function keepWatch(caster: Caster): void {
  const before = caster.night && { ...caster.night };
  caster.awake = 0;
  if (!caster.night || !before?.unbroken) return;
  interrupt(caster);
  caster.night.beforeWatch = before;
}

function stayAwake(caster: Caster, from: number, rounds: number): void {
  for (let now = from; now < from + rounds; ) {
    const span = Math.min(from + rounds - now, DAY - caster.awake);
    now += span;
    caster.awake += span;
    if (caster.awake === DAY) endNight(caster, night(0), now);
  }
}

/** Each whole day ends with a night, but for one who is still casting when it comes. */
function liveThrough(caster: Caster, from: number, rounds: number): void {
  let now = from;
  for (; now + DAY <= from + rounds; now += DAY) {
    if (caster.casting && caster.casting.ends > now + 16 * HOUR) {
      stayAwake(caster, now, DAY);
    } else {
      caster.nightFatigue = 0;
      endNight(caster, night(8 * HOUR), now + DAY);
    }
  }
  stayAwake(caster, now, rounds % DAY);
}

export function pass(world: World, rounds: number): void {
  const from = world.clock;
  world.clock += rounds;
  for (const caster of world.casters) {
    const { casting, night } = caster;
    const chanting = casting?.step.extend ? Math.max(0, Math.min(rounds, casting.ends - from)) : 0;
    if (!night) {
      liveThrough(caster, from, rounds);
    } else if (night.onWatch) {
      stayAwake(caster, from, rounds);
    } else {
      stayAwake(caster, from, chanting);
      night.rest += rounds - chanting;
      night.unbroken += rounds - chanting;
      if (rounds > chanting) caster.awake = 0;
    }
    if (world.clock - caster.lastCast >= 10 * world.rulings.recoveryMinutes) caster.fatigue = 0;
  }
}
