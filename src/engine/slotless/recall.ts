import type { CasterContext } from '../casting/context.ts';
import { modifierOf } from '../creature/abilities.ts';
import type { Play } from '../play.ts';
import { DAY } from '../time.ts';

/** Without the book, each day past the grace makes a spell harder to remember (V11). */
export function recalls(play: Play, { who, caster, casting: { spell } }: CasterContext): boolean {
  const { book } = play.creature(who);
  if (book.lostAt === null || !caster?.rules.book || spell.item !== undefined) return true;
  const since = book.refreshed.find(([id]) => id === spell.id)?.[1] ?? book.lostAt;
  const days = Math.floor((play.state.clock - since) / DAY) - Math.max(0, modifierOf(caster.score));
  return (
    days <= 0 || play.escapes('recall', [{ reason: 'days-without-book', source: `${days}`, value: days * spell.level }])
  );
}
