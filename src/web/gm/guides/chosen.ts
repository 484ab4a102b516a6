import { useState } from 'react';

/**
 * A choice that starts as the first thing proposed, and that only the user changes after that.
 * Setting `undefined` takes the proposal of the moment.
 */
export function useChosen<Value>(proposed: Value | undefined): [Value | undefined, (value?: Value) => void] {
  const [chosen, setChosen] = useState(proposed);
  if (chosen === undefined && proposed !== undefined) setChosen(proposed);
  return [chosen, setChosen];
}
