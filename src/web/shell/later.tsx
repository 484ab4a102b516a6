import { type ComponentType, type ReactNode, useEffect } from 'react';
import { loadDeferred } from './deferred.ts';
import { createSignal, useSignal } from './signal.ts';

const waiting: (() => unknown)[] = [];

/** Work that is better done once the first screen is up than at the first tap that needs it. */
export function whenSettled(...tasks: (() => unknown)[]): void {
  waiting.push(...tasks);
}

/**
 * A component that the first screen does without. Unlike `lazy`, it shows the moment that its code is here: Suspense
 * holds a fallback for 300 ms, which is longer than a tap may take. Part of the `firstScreen` does not wait for the
 * odds and spell cards of deferred.ts, and must not use them.
 */
export function later<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { firstScreen = false } = {},
): ComponentType<Props> {
  const loaded = createSignal<{ Component?: ComponentType<Props>; error?: unknown }>({});
  const fetchCode = async (): Promise<void> => {
    if (loaded.get().Component) return;
    const [{ default: Component }] = await Promise.all([load(), firstScreen || loadDeferred()]);
    loaded.set({ Component });
  };
  whenSettled(fetchCode);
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
