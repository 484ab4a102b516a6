import {
  type Creature,
  creatureOf,
  type PreparedCopy,
  type PreparedSpell,
  preparedCopies,
  type Step,
} from '../../../engine/index.ts';
import { isEqual } from '../../drafts/merge.ts';
import type { ClassProps } from '../parts.tsx';
import { type Basis, preview } from '../preview.ts';

/** A preparation that is being thought over. */
export interface PreparationDraft {
  readonly added: readonly PreparedSpell[];
  readonly givenUp: readonly Pick<PreparedCopy, 'id' | 'entry' | 'discard'>[];
}

export const isBlank = ({ added, givenUp }: PreparationDraft): boolean => added.length + givenUp.length === 0;

export function stepOf({ creature, caster }: ClassProps, { added, givenUp }: PreparationDraft): Step<'prepare'> {
  const discard = givenUp.map((copy) => copy.discard);
  return { do: 'prepare', who: creature.id, as: caster.id, spells: added, ...(discard.length > 0 && { discard }) };
}

/** The creature as the draft would leave it, or why it cannot be. */
export function tryDraft(basis: Basis, of: ClassProps, draft: PreparationDraft): Creature | string {
  if (isBlank(draft)) return of.creature;
  const { state, problem } = preview(basis, [stepOf(of, draft)]);
  return problem ?? creatureOf(state, of.creature.id);
}

/** The part of a draft that the rules allow now, and the entries that they do not. */
export function fitting(basis: Basis, of: ClassProps, draft: PreparationDraft): [PreparationDraft, PreparedSpell[]] {
  const kept = preparedCopies(of.creature, of.caster).filter(({ state }) => state === 'kept');
  const givenUp = draft.givenUp.filter(({ id, entry }) =>
    kept.some((one) => one.id === id && isEqual(one.entry, entry)),
  );
  const unfit = draft.givenUp.filter((copy) => !givenUp.includes(copy)).map(({ entry }) => entry);
  const fits = (added: readonly PreparedSpell[]): boolean =>
    typeof tryDraft(basis, of, { added, givenUp }) !== 'string';
  if (fits(draft.added)) return [{ added: draft.added, givenUp }, unfit];
  const added: PreparedSpell[] = [];
  for (const entry of draft.added) (fits([...added, entry]) ? added : unfit).push(entry);
  return [{ added, givenUp }, unfit];
}
