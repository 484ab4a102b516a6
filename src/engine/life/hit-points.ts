import { D20Check } from '../checks.ts';
import { isUnliving } from '../creature/nature.ts';
import { type Profile, profileOf } from '../creature/profile.ts';
import { abilityCheckTerms } from '../creature/rolls.ts';
import { endConditions, endDying } from '../effects/cure.ts';
import { endOn, setCounter } from '../lasting/ending.ts';
import type { Mutable } from '../mutable.ts';
import type { Play } from '../play.ts';
import type { Amount } from '../result/result.ts';
import { ABILITIES, type DamageType } from '../vocabulary.ts';
import { changeLife, checkDeath, comeToLife, isPastHelp } from './death.ts';
import { isWeaponDamage, nextBlow, protectionOf, reductionOf, takenOf } from './defences.ts';
import { soak } from './temporary.ts';

/** Hit points are tracked for a creature whose sheet has `hp` (E4). */

function report(play: Play, who: string, amount: Mutable<Amount>, taken: number): void {
  const { hp } = profileOf(play.creature(who));
  amount.taken = taken;
  if (hp) amount.hp = hp;
  play.result.amounts ??= [];
  play.result.amounts.push(amount);
}

export interface Blow {
  readonly type?: DamageType;
  readonly nonlethal?: boolean;
  readonly bypass?: readonly string[];
  /** It is one blow with the creature's last amount, so resistance applies once to both. */
  readonly sameBlow?: boolean;
  readonly deathEffect?: boolean;
}

/** Says so if a creature has fallen, stabilized or come round. Of several wounds in a step, only the last counts. */
function tellState(play: Play, before: Profile, healed: boolean): void {
  const who = before.sheet.id;
  const [was] = before.injuries();
  const [is] = profileOf(play.creature(who)).injuries();
  if (is === was) return;
  const told = play.result.happenings ?? [];
  const stale = told.findIndex(
    (one) => one.kind === 'conditions-began' && one.who === who && one.conditions.join() === was,
  );
  if (stale >= 0) told.splice(stale, 1);
  else if (healed && was && is !== 'stable') play.tell({ kind: 'conditions-ended', who, conditions: [was] });
  if (is)
    play.tell(is === 'stable' ? { kind: 'stabilized', who } : { kind: 'conditions-began', who, conditions: [is] });
}

export function wound(play: Play, who: string, damage: number, { nonlethal, deathEffect }: Blow = {}): void {
  if (damage === 0) return;
  const left = play.creature(who).effects.length > 0 ? soak(play, who, damage) : damage;
  const before = profileOf(play.creature(who));
  const { life, sheet } = before;
  if (sheet.hp !== undefined && left > 0) {
    // Nonlethal damage past the maximum is lethal.
    const bruised = nonlethal ? Math.max(0, Math.min(left, (before.hp?.max ?? 0) - (life.nonlethal ?? 0))) : 0;
    if (bruised > 0) changeLife(play, who, { nonlethal: (life.nonlethal ?? 0) + bruised });
    if (bruised < left) changeLife(play, who, { damage: (life.damage ?? 0) + left - bruised, stable: undefined });
  }
  endOn(play, who, 'damage');
  checkDeath(play, who, deathEffect);
  tellState(play, before, false);
}

/** What gets through the defences that an amount carries. It wears down the spells that stop some of it. */
function wearDown(play: Play, who: string, amount: Amount, { sameBlow, bypass = [] }: Blow): number {
  const earlier = play.stopped.get(who) ?? {};
  const before = sameBlow ? earlier : nextBlow(earlier);
  const { taken, stopped } = takenOf(amount.total, amount.defences, before);
  play.stopped.set(who, stopped);
  for (const { energy } of amount.defences?.parts ?? []) {
    const [now, was] = [stopped[energy ?? ''], before[energy ?? '']];
    const profile = profileOf(play.creature(who));
    const [effect, lost] = isWeaponDamage(energy)
      ? [reductionOf(profile, [energy, ...bypass])?.effect, (now?.resisted ?? 0) - (was?.resisted ?? 0)]
      : [protectionOf(profile, energy), (now?.absorbed ?? 0) - (was?.absorbed ?? 0)];
    if (effect?.counter && lost > 0) setCounter(play, { on: { who }, effect }, Math.max(0, effect.counter - lost));
  }
  return taken;
}

export function harm(play: Play, who: string, amount: Mutable<Amount>, blow: Blow): void {
  const { type, nonlethal, sameBlow } = blow;
  const taken = amount.defences || play.stopped.has(who) ? wearDown(play, who, amount, blow) : amount.total;
  wound(play, who, taken, blow);
  if (type) amount.energy = type;
  if (nonlethal) amount.nonlethal = true;
  if (sameBlow) amount.sameBlow = true;
  report(play, who, amount, taken);
}

/** Healing stops at the maximum, stops bleeding, and takes away as much nonlethal damage. */
function restoreHp(play: Play, who: string, healed: number): number {
  const { damage = 0, nonlethal = 0 } = play.creature(who).life;
  if (healed > 0 && damage + nonlethal > 0) {
    const before = profileOf(play.creature(who));
    const isDown = (before.hp?.current ?? 0) + healed < 0;
    const left = {
      damage: Math.max(0, damage - healed) || undefined,
      nonlethal: Math.max(0, nonlethal - healed) || undefined,
    };
    changeLife(play, who, { ...left, stable: isDown || undefined });
    tellState(play, before, true);
  }
  return Math.min(damage, healed);
}

export function mend(play: Play, who: string, amount: Mutable<Amount>, revives = false): void {
  const { sheet, life } = play.creature(who);
  if (life.diedAt !== null && !revives) {
    report(play, who, amount, 0);
    return;
  }
  const healed = restoreHp(play, who, amount.total);
  if (amount.total > 0) {
    endConditions(play, who, ['bleed'], () => true);
    endDying(play, who);
  }
  if (life.diedAt !== null && !isPastHelp(profileOf(play.creature(who)))) {
    comeToLife(play, who, {});
    play.tell({ kind: 'revived', who, negativeLevels: 0, conLost: 0, spellsLost: 0 });
  }
  report(play, who, amount, sheet.hp === undefined ? amount.total : healed);
}

/** As its turn begins, a dying creature makes a DC 10 Constitution check, less what it is below 0, or loses 1 hit point. */
export function bleedOut(play: Play, who: string): void {
  const profile = profileOf(play.creature(who));
  if (!profile.hp || profile.hp.current >= 0 || !profile.conditions.includes('dying')) return;
  const bonus = [...abilityCheckTerms(profile, 'con'), { reason: 'hit-points', value: profile.hp.current } as const];
  const options = { target: who, naturalTwentyPasses: true };
  const stable = play.dice.roll(
    new D20Check('stabilize', [{ reason: 'base', value: 10 }], play.modified('stabilize', bonus), options),
  );
  play.tell({ kind: stable ? 'stabilized' : 'bled', who });
  if (stable) changeLife(play, who, { stable });
  else wound(play, who, 1);
}

/** Each night's rest heals 1 hit point a Hit Die, 1 point of damage to each ability, and all nonlethal damage. */
export function healOvernight(play: Play, who: string, nights: number): void {
  const { sheet, build, life } = profileOf(play.creature(who));
  if (isUnliving(sheet)) return;
  const healed = restoreHp(play, who, nights * build.hitDice);
  if (healed > 0) play.tell({ kind: 'hp-regained', who, amount: healed });
  if (!life.abilityDamage && !life.nonlethal) return;
  const left = ABILITIES.map((ability) => [ability, (life.abilityDamage?.[ability] ?? 0) - nights] as const).filter(
    ([, damage]) => damage > 0,
  );
  changeLife(play, who, {
    nonlethal: undefined,
    abilityDamage: left.length > 0 ? Object.fromEntries(left) : undefined,
  });
}

/** Nonlethal damage goes by itself: 1 point a Hit Die each hour. */
export function shakeOff(play: Play, who: string, hours: number): void {
  const before = profileOf(play.creature(who));
  const { build, life } = before;
  if (!life.nonlethal || life.diedAt !== null || hours === 0) return;
  changeLife(play, who, { nonlethal: Math.max(0, life.nonlethal - hours * build.hitDice) || undefined });
  tellState(play, before, true);
}
