import { buildOf } from '../creature/build.ts';
import type { Caster } from '../creature/casters.ts';
import { profileOf } from '../creature/profile.ts';
import { BONDED_OBJECT, itemOf, itemStatus, setUsesLeft } from '../items/uses.ts';
import { changeLife, checkDeath, comeToLife, die, isPastHelp, raiseTo } from '../life/death.ts';
import type { Ending, Play } from '../play.ts';
import type { Refusal } from '../result/refusal.ts';
import type { Step } from '../schema/steps.ts';
import { setFatigue } from '../slotless/fatigue.ts';
import { openSlots, refuseSlot } from '../standard/slots.ts';
import { BOOK_AT_HAND, type Creature, type SlotUse, slotsOf } from '../state/state.ts';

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
  const lived = given({ temporaryLevels: step.negativeLevels, body, willing, soulTrapped });
  if (lived) changeLife(play, who, lived);
  if (step.negativeLevels !== undefined) checkDeath(play, who);
  return 'done';
}

function casterAs({ sheet }: Creature, as: string | undefined): Caster | undefined {
  return buildOf(sheet).casters.find(({ id }) => (as ?? id) === id);
}

export interface Excess {
  readonly path: readonly (string | number)[];
  readonly value: number;
  readonly most: number;
}

/** The first figure of a correction that is more than its item or its level of slots can hold. */
export function excessOf(
  creature: Creature,
  { as, items = [], slots = [], copies = [] }: Step<'correct'>,
): Excess | undefined {
  const caster = casterAs(creature, as);
  const isOpened = (at: number): boolean => copies.some(({ index, state }) => index === at && state === 'open');
  const filled = slotsOf(creature, caster?.id ?? '').uses.filter(({ copy }, index) => copy && !isOpened(index));
  return [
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

function correctSlots(play: Play, { who, as, slots = [], copies = [], yesterday }: Step<'correct'>): Ending {
  const caster = casterAs(play.creature(who), as);
  if (!caster) return { reason: 'not-known', spell: '', cause: 'no-class' };
  const spentAt = play.state.clock;
  const at = { who, as: caster.id };
  const current = (): readonly SlotUse[] => slotsOf(play.creature(who), caster.id).uses;
  for (const { index, state } of copies) {
    if (!current()[index]?.copy) return { reason: 'no-such-copy', index };
    if (state !== 'open') play.emit({ type: 'copy', ...at, index, spentAt: state === 'spent' ? spentAt : null });
  }
  const opened = copies.filter(({ state }) => state === 'open').map(({ index }) => index);
  if (opened.length > 0) play.emit({ type: 'slots', ...at, dropped: opened, added: [] });
  if (yesterday) play.emit({ type: 'slots', ...at, dropped: [], added: [], yesterday });
  for (const { level, special, spent: count } of slots) {
    const pool = special ? 'special' : 'class';
    const dropped = current().flatMap((use, index) =>
      !use.copy && use.pool === pool && use.level === level ? [index] : [],
    );
    play.emit({ type: 'slots', ...at, dropped, added: count > 0 ? [{ pool, level, count, spentAt }] : [] });
  }
  // A spent copy outlives the slot that a lower level or score takes away, and cannot be made ready in it.
  return (copies.some(({ state }) => state === 'ready') && refuseSurplus(caster, current())) || 'done';
}

export function correct(play: Play, step: Step<'correct'>): Ending {
  const { who, fatigue, sleepDebt } = step;
  if ((fatigue || sleepDebt) && play.state.rules !== 'slotless') return { reason: 'wrong-rules', needs: 'slotless' };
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
  for (const { item, left } of step.items ?? []) setUsesLeft(play, who, itemOf(play.creature(who), item), left);
  return step.slots || step.copies || step.yesterday ? correctSlots(play, step) : 'done';
}
