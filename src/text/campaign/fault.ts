/** What is wrong with one line of a campaign. */
export type Damage =
  | 'altered'
  | 'unknown-parent'
  | 'duplicate-id'
  | 'bad-entry'
  | 'unknown-event'
  | 'bad-event'
  | 'impossible-event'
  | 'impossible-undo';

/** Why a campaign cannot be read or changed. */
export type Fault =
  | { code: 'not-a-campaign' }
  | { code: 'newer-format'; format: number }
  /** Lines count from 1. `detail` is an event's type or a field's path. */
  | { code: 'damaged'; line: number; damage: Damage; detail?: string }
  | { code: 'too-large'; what: 'campaign' | 'entry'; megabytes: number }
  /** The step's events would not load again, so it is not kept. */
  | { code: 'cannot-be-kept'; detail?: string }
  | { code: 'nothing-to-undo' }
  | { code: 'nothing-to-redo' }
  | { code: 'file-exists' }
  | { code: 'file-missing' }
  /** `detail` is the system's code, such as EACCES. */
  | { code: 'file-refused'; detail: string }
  | { code: 'disk-full' }
  | { code: 'store-full' }
  | { code: 'store-refused' }
  | { code: 'campaign-missing' };

export type FaultWords = { readonly [Code in Fault['code']]: (fault: Fault & { code: Code }) => string };
