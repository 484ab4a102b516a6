/** What is wrong with one line of a campaign. */
export type Damage =
  | 'altered'
  | 'missing'
  | 'unknown-parent'
  | 'duplicate-id'
  | 'bad-entry'
  | 'bad-event'
  | 'impossible-event'
  | 'impossible-undo';

/** Why a campaign cannot be read or changed. */
export type Fault =
  | { code: 'not-a-campaign' | 'campaign-missing' | 'file-exists' | 'file-missing' }
  | { code: 'nothing-to-undo' | 'nothing-to-redo' | 'later-steps' | 'not-undoable' }
  | { code: 'disk-full' | 'store-full' | 'store-refused' }
  | { code: 'newer-format'; format: number }
  /** `detail` is the kind, the event or the field that this release does not know. */
  | { code: 'newer-entry'; detail?: string }
  /** It is whole, but in an encoding or a layout that a line cannot be added to. */
  | { code: 'resaved' }
  /** Lines count from 1. `detail` is an event's type or a field's path. */
  | { code: 'damaged'; line: number; damage: Damage; detail?: string }
  | { code: 'too-large'; what: 'entry' | 'line' | 'text'; megabytes: number }
  /** The step's events would not load again, so it is not kept. */
  | { code: 'cannot-be-kept'; detail?: string }
  /** `detail` is the system's code, such as EACCES. */
  | { code: 'file-refused'; detail: string }
  /** The change is in the file all the same. */
  | { code: 'not-synced'; detail: string }
  | { code: 'exported-damaged'; line: number };

export interface JournalWords {
  readonly unreadable: string;
  renamed(name: string): string;
}

export type FaultWords = { readonly [Code in Fault['code']]: (fault: Fault & { code: Code }) => string };
