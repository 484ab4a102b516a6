import * as v from 'valibot';
import type { Event } from '../engine/index.ts';
import {
  apply,
  creatureOf,
  EVENT_FIELDS,
  effectsOn,
  findCreature,
  isRecord,
  MAX_CREATURES,
  opened,
  type State,
  slotsOf,
} from '../engine/index.ts';
import { FIRST_FAULT } from './entry.ts';
import { damaged, newer } from './error.ts';
import { upgradeEvent } from './format-1.ts';

const EVENT_SCHEMAS = new Map(
  Object.entries(EVENT_FIELDS).map(([type, fields]) => [type, v.strictObject({ type: v.string(), ...fields })]),
);

/** No list that events add to grows past this, so that folding one stays cheap. */
const MAX_ITEMS = 5000;

/** Whether the creatures that an event needs are there, and the state keeps its bounds. */
export function fits(state: State, event: Event): boolean {
  const present = (id: string): boolean => findCreature(state, id) !== undefined;
  if ('who' in event && !present(event.who)) return false;
  switch (event.type) {
    case 'joined':
      return !present(event.sheet.id) && state.creatures.length < MAX_CREATURES;
    case 'left':
      return !state.turns?.order.includes(event.id);
    case 'sheet':
      return event.sheet.id === event.who;
    case 'turns':
      return !event.turns || (event.turns.current < event.turns.order.length && event.turns.order.every(present));
    case 'effect':
      if ('who' in event.on ? !present(event.on.who) : state.areas.length >= MAX_ITEMS) return false;
      return effectsOn(state, event.on).length < MAX_ITEMS;
    case 'effect-ended':
      return !('who' in event.on) || present(event.on.who);
    case 'spell-defined':
      return state.spells.length < MAX_ITEMS;
    case 'spell-noted':
      return state.notes.length < MAX_ITEMS;
    case 'favorite':
      return !event.on || (creatureOf(state, event.who).sheet.favorites ?? []).length < MAX_ITEMS;
    case 'used':
      return Object.keys(creatureOf(state, event.who)[event.daily ? 'usedToday' : 'used']).length < MAX_ITEMS;
    case 'slots':
      return slotsOf(creatureOf(state, event.who), event.as).uses.length < MAX_ITEMS;
    default:
      return true;
  }
}

/** A newer release may add fields and words, or widen a bound. It never takes away a field, or changes its type. */
function isNewer({ type, expected }: v.GenericIssue): boolean {
  return expected === 'never' || /^(picklist|literal|variant|union|max_length|max_value)$/.test(type);
}

export function readEvent(input: unknown, line: number): Event {
  if (!isRecord(input) || typeof input.type !== 'string') throw damaged(line, 'bad-event');
  const schema = EVENT_SCHEMAS.get(input.type);
  if (!schema) throw newer(input.type);
  const read = v.safeParse(opened(schema), input, FIRST_FAULT);
  if (read.success) return read.output as Event;
  const path = `${input.type}.${v.getDotPath(read.issues[0]) ?? ''}`;
  throw isNewer(read.issues[0]) ? newer(path) : damaged(line, 'bad-event', path);
}

/** The state after the events of that line, which nobody has checked yet. It runs no rule. */
export function foldEvents(from: State, events: readonly unknown[], format: number, line: number): State {
  let state = from;
  for (const stored of events) {
    const event = readEvent(format === 1 && isRecord(stored) ? upgradeEvent(stored, state) : stored, line);
    if (!fits(state, event)) throw damaged(line, 'impossible-event', event.type);
    state = apply(state, event);
  }
  return state;
}
