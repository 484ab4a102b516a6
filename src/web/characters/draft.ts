import { useState } from 'react';
import { useGame } from '../game/game.ts';

const drafts = new Map<string, unknown>();

/** Unsaved work, which survives a look at another screen. Setting `undefined` throws it away. */
export function useDraft<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const key = `${useGame().campaign.id}/${name}`;
  const [, render] = useState({});
  const set = (value: Value | undefined): void => {
    if (value === undefined) drafts.delete(key);
    else drafts.set(key, value);
    render({});
  };
  return [drafts.get(key) as Value | undefined, set];
}
