import { type ComponentType, type ReactNode, useEffect } from 'react';
import { createSignal, useSignal } from './signal.ts';

const waiting: (() => unknown)[] = [];

/**
 * A component that the first screen does without. Unlike `lazy`, it shows the moment that its code is here: Suspense
 * holds a fallback for 300 ms, which is longer than a tap may take.
 */
export function later<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const loaded = createSignal<{ Component?: ComponentType<Props>; error?: unknown }>({});
  const fetchCode = async (): Promise<void> => {
    if (loaded.get().Component) return;
    const { default: Component } = await load();
    loaded.set({ Component });
  };
  waiting.push(fetchCode);
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once, as a module loads
  return function Later(props: Props): ReactNode {
    const { Component, error } = useSignal(loaded);
    useEffect(() => {
      fetchCode().catch((thrown: unknown) => loaded.set({ error: thrown }));
    }, []);
    if (error) throw error;
    return Component ? <Component {...props} /> : null;
  };
}

/** One at a time, so that no tap waits long behind it. What fails is tried again when it is needed. */
export async function loadTheRest(): Promise<void> {
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    await new Promise((resolve) => setTimeout(resolve)).then(next).catch(() => undefined);
  }
}

const PAINTING_MS = 300;

export function useAfterPaint(work: () => unknown): void {
  useEffect(() => {
    const timer = setTimeout(work, PAINTING_MS);
    return () => clearTimeout(timer);
  }, [work]);
}
