import { openSheets } from '../shell/history.ts';

/** Long enough for a sheet to open or close first. */
const DELAY_MS = 150;

/** Says something to screen readers. All behind a sheet is inert, so each sheet has its own live region. */
export function announce(text: string): void {
  setTimeout(() => {
    const top = openSheets.get().at(-1)?.element ?? document;
    const line = document.createElement('p');
    // Sentences are joined with a full stop, which some have already.
    line.textContent = text.replace(/([.!?])\. /g, '$1 ');
    top.querySelector('[data-announcer]')?.replaceChildren(line);
  }, DELAY_MS);
}
