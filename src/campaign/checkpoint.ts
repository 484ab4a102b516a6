import { apply, EMPTY_STATE, EVENT_FIELDS, type State } from '../engine/index.ts';
import { FORMAT, type Header } from './entry.ts';
import { checksum, isWhole, parseLine, seal } from './line.ts';

export type LastIds = Pick<State, 'lastEffect' | 'lastSlot'>;

/** A journal just before one of its plays: enough to go on from there. It is a cache; the entries are the campaign. */
export interface Checkpoint {
  /** That play's id, and where its store has its line. */
  readonly next: string;
  readonly position: number;
  readonly name: string;
  readonly head: string | null;
  readonly length: number;
  /** How many entries of the history come before it. */
  readonly earlier: number;
  readonly state: State;
  readonly place: number;
  readonly lastIds: LastIds;
  readonly notedAt: readonly (readonly [subject: string, at: number])[];
}

let shapes: string | undefined;

/** A release whose events or state have other shapes passes over the checkpoints of this one. */
function fingerprint(): string {
  shapes ??= checksum(
    JSON.stringify([FORMAT, EVENT_FIELDS, apply(EMPTY_STATE, { type: 'joined', sheet: { id: '' } })], (key, value) =>
      key === '~standard' || key === 'pipe' || key === 'expects' ? undefined : value,
    ),
  );
  return shapes;
}

/** By its start alone, so that a spoilt one costs nothing. */
export function isCheckpoint(line: string): boolean {
  return /^\{"size":\s*\d+,\s*"checkpoint":/.test(line);
}

export function checkpointLine(checkpoint: Checkpoint): string {
  return seal({ checkpoint: fingerprint(), ...checkpoint });
}

export function readCheckpoint(line: string): Checkpoint | undefined {
  const record = isWhole(line) ? parseLine(line) : undefined;
  return record?.checkpoint === fingerprint() ? (record as unknown as Checkpoint) : undefined;
}

/** A whole campaign as a file. With a checkpoint, even its first opening is from the end. */
export function fileOf(header: Header, lines: readonly string[], checkpoint?: Checkpoint): string {
  const rows = [seal(header), ...lines];
  if (checkpoint) {
    const position = rows.slice(0, checkpoint.length + 1).reduce((sum, { length }) => sum + length + 1, 0);
    rows.push(checkpointLine({ ...checkpoint, position }));
  }
  return rows.join('\n');
}
