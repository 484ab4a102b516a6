import { createSignal, useSignal } from './signal.ts';

/** The same width as in the style sheets. */
const query = matchMedia('(min-width: 900px)');
const wide = createSignal(query.matches);
query.addEventListener('change', () => wide.set(query.matches));

export function useWide(): boolean {
  return useSignal(wide);
}
