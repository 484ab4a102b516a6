export interface Device {
  readonly userAgent: string;
  readonly maxTouchPoints: number;
  /** Opened from the home screen or the Dock. */
  readonly installed: boolean;
}

/**
 * WebKit, which every browser of an iPhone or iPad runs on, erases a site's data after seven days without a visit. It
 * spares an installed app, but gives it a store of its own, which starts empty.
 */
export type AppleStore = 'ios-tab' | 'mac-tab' | 'installed';

export function appleStore({ userAgent, maxTouchPoints, installed }: Device): AppleStore | undefined {
  const phone = /iPhone|iPad|iPod/.test(userAgent);
  if (!phone && (!/Macintosh.*AppleWebKit/.test(userAgent) || /Chrome\//.test(userAgent))) return undefined;
  if (installed) return 'installed';
  // An iPad calls itself a Macintosh.
  return phone || maxTouchPoints > 1 ? 'ios-tab' : 'mac-tab';
}

/** About an evening's play. */
const MANY_STEPS = 50;

/** Whether to offer a backup. A browser that has not promised to keep its store clears it only when space runs short. */
export function isAtRisk(store: AppleStore | undefined, persistent: boolean, unsavedSteps: number): boolean {
  if (store === 'ios-tab' || store === 'mac-tab') return unsavedSteps > 0;
  return !persistent && unsavedSteps >= MANY_STEPS;
}
