import { useState } from 'react';
import { useDraft } from './draft.ts';
import { isEqual, merge, mergeToSave, type Path } from './merge.ts';

export interface Form<Value> {
  /** What is saved now, with the user's changes. */
  readonly value: Value;
  set(value: Value): void;
  /** Whether saving would change anything. */
  readonly dirty: boolean;
  /** The form opened on changes that were left unsaved. */
  readonly restored: boolean;
  /** What was also changed elsewhere since the user changed it here. */
  readonly conflicts: readonly Path[];
  /** Ends the draft: once it is saved, or at the user's word. */
  discard(): void;
  /** The user's changes laid over a newer value, for `play((state) => step)`. A conflict not yet shown stops it. */
  onto(latest: Value): Value;
}

interface Changes<Value> {
  readonly base: Value;
  readonly edited: Value;
  readonly conflicts: readonly Path[];
}

/** A draft of a saved value, which follows it wherever the user has changed nothing. */
export function useForm<Value>(name: string, saved: Value): Form<Value> {
  const [draft, setDraft] = useDraft<Changes<Value>>(name);
  const [restored, setRestored] = useState(draft !== undefined);
  const { base, edited, conflicts: earlier } = draft ?? { base: saved, edited: saved, conflicts: [] };
  const { value, conflicts: found } = merge(base, edited, saved);
  const conflicts = [...earlier, ...found.filter((path) => !earlier.some((known) => isEqual(known, path)))];
  const dirty = !isEqual(value, saved);
  const discard = (): void => {
    setDraft(undefined);
    setRestored(false);
  };
  return {
    value,
    dirty,
    restored: restored && dirty,
    conflicts: dirty ? conflicts : [],
    set: (next) => (isEqual(next, saved) ? discard() : setDraft({ base: saved, edited: next, conflicts })),
    discard,
    onto: (latest) => mergeToSave(base, edited, latest, conflicts),
  };
}
