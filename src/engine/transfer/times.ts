import type { Creature, Slots, SlotUse } from '../state/state.ts';

export type Timed = Pick<Creature, 'life' | 'fatigue' | 'sleep' | 'book'> & {
  readonly slots: Readonly<Record<string, Omit<Slots, 'uses'> & { readonly uses: readonly SlotUse[] }>>;
};

export function later(at: number | null, rounds: number): number | null {
  return at === null ? null : at + rounds;
}

/** The same parts of a creature, with each of their times so many rounds later, and without the ids of their table. */
export function shifted({ life, fatigue, sleep, book, slots }: Timed, rounds: number): Timed {
  const { night } = sleep;
  const shiftedUse = ({ id: _, ...use }: SlotUse & { id?: number }): SlotUse =>
    use.spentAt === undefined ? use : { ...use, spentAt: use.spentAt + rounds };
  return {
    life: { ...life, diedAt: later(life.diedAt, rounds), restoredAt: later(life.restoredAt, rounds) },
    fatigue: { ...fatigue, clearsAt: fatigue.points > 0 ? fatigue.clearsAt + rounds : 0 },
    sleep: {
      ...sleep,
      awakeSince: sleep.awakeSince + rounds,
      night: night && {
        ...night,
        restingSince: later(night.restingSince, rounds),
        ...(night.began && {
          began: { ...night.began, at: night.began.at + rounds, awakeSince: night.began.awakeSince + rounds },
        }),
      },
    },
    book: {
      ...book,
      lostAt: later(book.lostAt, rounds),
      refreshed: book.refreshed.map(([spell, at]) => [spell, at + rounds]),
    },
    slots: Object.fromEntries(
      Object.entries(slots).map(([as, own]) => [as, { ...own, uses: own.uses.map(shiftedUse) }]),
    ),
  };
}
