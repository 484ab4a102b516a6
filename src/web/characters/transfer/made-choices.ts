import { useDraft } from '../../drafts/draft.ts';
import type { Choices } from './plan.ts';
import type { Found } from './reading.ts';

interface Made {
  /** For characters that are read later too. */
  readonly all?: Choices['joins'];
  /** With the place in the list at which each was made. */
  readonly each: readonly { readonly key: string; readonly place: number; readonly choices: Partial<Choices> }[];
}

export interface MadeChoices {
  of(place: number): Partial<Choices>;
  change(place: number, change: Partial<Choices>): void;
  changeAll(joins: Choices['joins']): void;
  discard(): void;
}

/** The choices follow a character by its name, since the text is read anew at each keystroke. */
export function useMadeChoices(draftName: string, found: readonly Found[]): MadeChoices {
  const [{ all, each } = { each: [] } as Made, save] = useDraft<Made>(draftName);
  const counts = new Map<string, number>();
  const keys = found.map(({ character: { creature } }) => {
    const name = creature.name ?? creature.id;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${counts.get(name)} ${name}`;
  });
  const of = (place: number): Partial<Choices> => {
    const own = each.find(({ key }) => key === keys[place]);
    // One that is renamed, or pasted over another, takes its side.
    const side = each.findLast((made) => made.place === place && !keys.includes(made.key))?.choices.joins ?? all;
    return { ...(side && side !== 'skip' && { joins: side }), ...own?.choices };
  };
  const changed = (place: number, change: Partial<Choices>): Made['each'][number] => ({
    key: keys[place] ?? '',
    place,
    choices: { ...of(place), ...change },
  });
  return {
    of,
    change: (place, change) =>
      save({ all, each: [...each.filter(({ key }) => key !== keys[place]), changed(place, change)] }),
    changeAll: (joins) => save({ all: joins, each: keys.map((_, place) => changed(place, { joins })) }),
    discard: () => save(undefined),
  };
}
