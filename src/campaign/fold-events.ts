import * as v from 'valibot';
import { apply, effectsOn } from '../rules/state/apply.ts';
import type { Event } from '../rules/state/events.ts';
import { creatureOf, findCreature, type State, slotsOf } from '../rules/state/state.ts';
import { MAX_CREATURES } from '../rules/upkeep/roster.ts';
import { isRecord, quote } from '../table/validation.ts';
import { FIRST_FAULT } from './entry.ts';
import { damaged } from './error.ts';
import { EVENT_SCHEMAS } from './event-schema.ts';

/** No list that events add to grows past this, so that folding one stays cheap. */
const MAX_ITEMS = 5000;

/** Whether the creatures that an event needs are there, and the state keeps its bounds. */
function fits(state: State, event: Event): boolean {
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

/** The state after the events of that line, which nobody has checked yet. It runs no rule. */
export function foldEvents(from: State, events: readonly unknown[], line: number): State {
  let state = from;
  for (const input of events) {
    const type = isRecord(input) ? input.type : input;
    const schema = EVENT_SCHEMAS.get(type);
    if (!schema) throw damaged(line, 'unknown-event', quote(type));
    const read = v.safeParse(schema, input, FIRST_FAULT);
    if (!read.success) throw damaged(line, 'bad-event', `${type}.${v.getDotPath(read.issues[0]) ?? ''}`);
    if (!fits(state, read.output)) throw damaged(line, 'impossible-event', read.output.type);
    state = apply(state, read.output);
  }
  return state;
}
