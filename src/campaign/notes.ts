import type { Event, State } from '../engine/index.ts';
import { apply } from '../engine/index.ts';
import type { Entry } from './entry.ts';
import { newer } from './error.ts';
import { fits, readEvent } from './fold-events.ts';

/** What an entry outside the undo history sets. For each subject the latest holds, in whatever order they are read. */
export interface Setting {
  readonly subject: string;
  /** None for the campaign's name. */
  readonly event?: Event;
}

export function settingsOf(entry: Entry, line: number): Setting[] {
  if (!('steps' in entry)) return [{ subject: 'name' }];
  return entry.steps.flatMap(({ events }) =>
    events.map((input) => {
      const event = readEvent(input, line);
      if (event.type === 'spell-noted') return { subject: `note ${event.note.spell}`, event };
      if (event.type === 'favorite') return { subject: `favorite ${event.who} ${event.spell}`, event };
      throw newer(event.type);
    }),
  );
}

/** The favourite of a creature that is not there, since its joining was undone, waits for it to be redone. */
export function applyNotes(state: State, events: readonly Event[]): State {
  return events.reduce((noted, event) => (fits(noted, event) ? apply(noted, event) : noted), state);
}
