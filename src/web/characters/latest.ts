import { useLayoutEffect, useRef } from 'react';

/** Lets a part that is not drawn again call the newest handlers. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
