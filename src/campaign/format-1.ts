import type { State } from '../rules/state/state.ts';
import { parseLine } from './line.ts';

/**
 * Format 1 is migrated as it is read, and never rewritten: its lines stay, and later entries, which say `format: 2`,
 * follow them. So there is no halfway to be killed at. Its notes are plays, and are still undone as such.
 */

/**
 * The present events that an event of format 1 stands for, given the state just before it. Nobody has checked the
 * event yet; what comes out is checked like any other. So far, each has kept its shape.
 */
export function upgradeEvent(event: Record<string, unknown>, _before: State): Record<string, unknown>[] {
  return [event];
}

/** What an entry asks for. A writer of format 1 that lost a race asked for the same again, but under another id. */
export function requestOf(line: string): string {
  const { kind, name, steps } = parseLine(line) ?? {};
  return JSON.stringify([kind, name, Array.isArray(steps) && steps.map((stored) => stored?.step)]);
}
