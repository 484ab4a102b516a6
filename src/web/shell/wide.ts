import { createSignal, type Signal, useSignal } from './signal.ts';

export function widerThan(pixels: number): Signal<boolean> {
  const query = matchMedia(`(min-width: ${pixels}px)`);
  const wide = createSignal(query.matches);
  query.addEventListener('change', () => wide.set(query.matches));
  return wide;
}

/** The same width as in the style sheets. */
const wide = widerThan(900);

export const useWide = (): boolean => useSignal(wide);
