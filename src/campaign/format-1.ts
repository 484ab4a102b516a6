import type { State } from '../engine/index.ts';
import { isRecord } from '../engine/index.ts';
import { parseLine } from './line.ts';

/**
 * Format 1 is migrated as it is read, and never rewritten: its lines stay, and later entries, which say `format: 2`,
 * follow them. So there is no halfway to be killed at. Its notes are plays, and are still undone as such.
 */

/** Format 1 gave an effect a field for each thing that it could do. */
function upgradeEffect(effect: Record<string, unknown>): Record<string, unknown> {
  const {
    bonuses,
    conditions,
    spellResistance,
    negativeLevels,
    moots,
    mentalControl,
    trapsSoul,
    endsOnAttack,
    ...kept
  } = effect;
  const operations = [
    ...[bonuses].flat().map((bonus) =>
      isRecord(bonus)
        ? {
            kind: 'bonus',
            ...bonus,
            to: [bonus.to],
            ...(bonus.against !== undefined && { against: [bonus.against] }),
          }
        : {},
    ),
    conditions && { kind: 'condition', conditions },
    spellResistance && { kind: 'spell-resistance', value: spellResistance },
    negativeLevels && { kind: 'negative-levels', amount: negativeLevels },
    moots && { kind: 'suppress', spells: moots },
    mentalControl && { kind: 'control' },
    trapsSoul && { kind: 'trap-soul' },
  ].filter(Boolean);
  return { ...kept, operations, ...(endsOnAttack === true && { triggers: ['attack'] }) };
}

/**
 * The present events that an event of format 1 stands for, given the state just before it. Nobody has checked the
 * event yet; what comes out is checked like any other.
 */
export function upgradeEvent(event: Record<string, unknown>, _before: State): Record<string, unknown>[] {
  return [
    event.type === 'effect' && isRecord(event.effect) ? { ...event, effect: upgradeEffect(event.effect) } : event,
  ];
}

/** What an entry asks for. A writer of format 1 that lost a race asked for the same again, but under another id. */
export function requestOf(line: string): string {
  const { kind, name, steps } = parseLine(line) ?? {};
  return JSON.stringify([kind, name, Array.isArray(steps) && steps.map((stored) => stored?.step)]);
}
