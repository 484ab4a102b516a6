import { buildOf } from '../creature/build.ts';
import type { Caster } from '../creature/casters.ts';
import { profileOf } from '../creature/profile.ts';
import { BONDED_OBJECT, itemOf, itemStatus, setUsesLeft } from '../items/uses.ts';
import { changeLife, checkDeath, comeToLife, die, isPastHelp, raiseTo } from '../life/death.ts';
import type { Ending, Play } from '../play.ts';
import type { Refusal } from '../result/refusal.ts';
import { rulesOf } from '../rule-set.ts';
import type { Step } from '../schema/steps.ts';
import { setFatigue } from '../slotless/fatigue.ts';
import { changeSlots, openSlots, refuseSlot } from '../standard/slots.ts';
import { BOOK_AT_HAND, type Creature, type HeldSlot, type SlotUse, slotsOf } from '../state/state.ts';
import { changesOf } from './changes.ts';
import { correctWounds } from './wounds.ts';

/** What the table states about a creature. */

function given<Fields extends object>(fields: Fields): Partial<Fields> | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as Partial<Fields>) : undefined;
}

export function set(play: Play, step: Step<'set'>): Ending {
  const { who, conditions, missing, threatened, distractions, body, willing, soulTrapped } = step;
  const { situation, book, life } = play.creature(who);
  const situated = given({ conditions, missing, threatened, distractions });
  if (situated) play.emit({ type: 'situation', who, situation: { ...situation, ...situated } });
  if (step.spellbook === (book.lostAt !== null)) {
    play.emit({
      type: 'book',
      who,
      book: { ...BOOK_AT_HAND, deciphered: book.deciphered, lostAt: step.spellbook ? null : play.state.clock },
    });
  }
  if (step.dead) die(play, who);
  else if (step.dead === false && life.diedAt !== null) {
    comeToLife(play, who, {});
    if (isPastHelp(profileOf(play.creature(who)))) raiseTo(play, who, 1);
  }
  if (step.deathEffect !== undefined && play.creature(who).life.diedAt !== null)
    changeLife(play, who, { deathEffect: step.deathEffect || undefined });
  const lived = given({ temporaryLevels: step.negativeLevels, body, willing, soulTrapped });
  if (lived) changeLife(play, who, lived);
  if (step.negativeLevels !== undefined) checkDeath(play, who);
  return 'done';
}

/** The class asked for, or else that of the copy whose id is given, or else the first. */
function casterAs(creature: Creature, { as, copies = [] }: Step<'correct'>): Caster | undefined {
  const { casters } = buildOf(creature.sheet);
  if (as !== undefined) return casters.find(({ id }) => id === as);
  const isNamed = (use: HeldSlot): boolean => copies.some(({ id }) => id === use.id);
  return casters.find(({ id }) => slotsOf(creature, id).uses.some(isNamed)) ?? casters[0];
}

function copyAt(uses: readonly HeldSlot[], { id, index }: { id?: number; index?: number }): HeldSlot | undefined {
  return uses.find((use, at) => use.copy && (id === undefined ? at === index : use.id === id));
}

function emptied(uses: readonly HeldSlot[], { copies = [] }: Step<'correct'>): HeldSlot[] {
  return copies.flatMap((given) => (given.state === 'open' && copyAt(uses, given)) || []);
}

export interface Excess {
  readonly path: readonly (string | number)[];
  readonly value: number;
  readonly most: number;
}

/** The first figure of a correction that is more than the hit points, the item or the level of slots can hold. */
export function excessOf(creature: Creature, step: Step<'correct'>): Excess | undefined {
  const { items = [], slots = [] } = step;
  const caster = casterAs(creature, step);
  const { uses } = slotsOf(creature, caster?.id ?? '');
  const filled = uses.filter((use) => use.copy && !emptied(uses, step).includes(use));
  const most =
    step.abilityDamage?.con === undefined && step.abilityDrain?.con === undefined && profileOf(creature).hp?.max;
  return [
    ...(most && step.hp !== undefined ? [{ path: ['hp'], value: step.hp, most }] : []),
    ...items.map(({ item, left }, index) => ({
      path: ['items', index, 'left'],
      value: left,
      most: itemStatus(creature, itemOf(creature, item)).uses ?? left,
    })),
    ...slots.map(({ level, special, spent }, index) => ({
      path: ['slots', index, 'spent'],
      value: spent,
      most: caster ? openSlots(caster, filled, special ? 'special' : 'class', level) : spent,
    })),
  ].find(({ value, most }) => value > most);
}

/** The refusal of the first ready copy for which the caster has no slot. */
export function refuseSurplus(caster: Caster, uses: readonly SlotUse[]): Refusal | undefined {
  const ready = uses.filter(({ spentAt }) => spentAt === undefined);
  return ready
    .map((use, index) => refuseSlot(caster, ready.slice(0, index), use, use.copy?.spell ?? '', 0))
    .find(Boolean);
}

function correctSlots(play: Play, step: Step<'correct'>): Ending {
  const { who, slots = [], copies = [], yesterday } = step;
  const caster = casterAs(play.creature(who), step);
  if (!caster) return { reason: 'not-known', spell: '', cause: 'no-class' };
  const spentAt = play.state.clock;
  const as = caster.id;
  const current = (): readonly HeldSlot[] => slotsOf(play.creature(who), as).uses;
  for (const { state, ...given } of copies) {
    const id = copyAt(current(), given)?.id;
    if (id === undefined) return { reason: 'no-such-copy', ...given };
    if (state !== 'open') play.emit({ type: 'copy', who, as, id, spentAt: state === 'spent' ? spentAt : null });
  }
  const opened = emptied(current(), step);
  if (opened.length > 0 || yesterday) changeSlots(play, who, as, { dropped: opened, yesterday });
  for (const { level, special, spent: count } of slots) {
    const pool = special ? 'special' : 'class';
    const dropped = current().filter((use) => !use.copy && use.pool === pool && use.level === level);
    changeSlots(play, who, as, { dropped, added: count > 0 ? [{ pool, level, count, spentAt }] : [] });
  }
  // A spent copy outlives the slot that a lower level or score takes away, and cannot be made ready in it.
  return (copies.some(({ state }) => state === 'ready') && refuseSurplus(caster, current())) || 'done';
}

export function correct(play: Play, step: Step<'correct'>): Ending {
  const { who, fatigue, sleepDebt } = step;
  const before = play.state;
  if ((fatigue || sleepDebt) && !rulesOf(play.state).usesFatigue) return { reason: 'wrong-rules', needs: 'slotless' };
  if ((step.hp ?? step.nonlethal ?? step.stable) !== undefined && play.creature(who).sheet.hp === undefined)
    return { reason: 'no-hit-points', who };
  if (step.bondedObject !== undefined) {
    if (!buildOf(play.creature(who).sheet).casters.some(({ entry }) => entry.bondedObject))
      return { reason: 'no-feature', feature: 'bonded-object' };
    play.emit({ type: 'used', who, key: BONDED_OBJECT, daily: true, used: step.bondedObject ? 0 : 1 });
  }
  if (fatigue !== undefined) setFatigue(play, who, fatigue);
  if (sleepDebt !== undefined) {
    const { sleep } = play.creature(who);
    play.emit({
      type: 'sleep',
      who,
      sleep: { ...sleep, debt: sleepDebt, shortNights: sleepDebt === 0 ? 0 : sleep.shortNights },
    });
  }
  const lived = given({ permanentLevels: step.permanentNegativeLevels, conDrain: step.conDrain });
  if (lived) {
    changeLife(play, who, lived);
    checkDeath(play, who);
  }
  correctWounds(play, step);
  for (const { item, left } of step.items ?? []) setUsesLeft(play, who, itemOf(play.creature(who), item), left);
  const ending = step.slots || step.copies || step.yesterday ? correctSlots(play, step) : 'done';
  Object.assign(play.result, changesOf(step, before, play.state));
  return ending;
}
