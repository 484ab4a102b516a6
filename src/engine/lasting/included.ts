import { counts, type Term } from '../result/terms.ts';
import type { Sheet } from '../schema/sheet.ts';
import { SAVES, type Statistic } from '../vocabulary.ts';

type Included = NonNullable<Sheet['included']>[number];

const SELF_STACKING: readonly (string | undefined)[] = [undefined, 'untyped', 'dodge', 'racial', 'circumstance'];

function best(bonuses: readonly { readonly type?: string; readonly value: number }[], type: string): number {
  return Math.max(0, ...bonuses.filter((bonus) => bonus.type === type).map(({ value }) => value));
}

/** Whether a total that holds `held` has no room for all of a new term. */
function overlaps(held: Included, { type = 'untyped', source, value }: Term): boolean {
  if ((held.type ?? 'untyped') !== type || Math.sign(held.value) !== Math.sign(value)) return false;
  return !SELF_STACKING.includes(type) || (source !== undefined && held.source === source);
}

/** An enhancement raises one suit, garment or shield, and the best of those is then taken. */
function apartFromSpell(held: readonly Included[], terms: readonly Term[], type: 'armor' | 'shield'): Term[] {
  const enhancement = `${type}-enhancement`;
  const [worn, conjured] = [best(held, type), best(terms, type)];
  const [had, enhanced] = [best(held, enhancement), Math.max(best(held, enhancement), best(terms, enhancement))];
  const counted = Math.max(worn, conjured) + enhanced;
  const value = Math.max(conjured, worn + Math.max(had, enhanced)) - counted;
  return value < 0 ? [{ reason: 'best-armor', type, value }] : [];
}

/** A new bonus adds only what it exceeds those of its type by, if the sheet's total holds some already (E8). */
export function withoutIncluded({ included = [] }: Sheet, statistic: Statistic, terms: Term[]): Term[] {
  if (included.length === 0 && statistic !== 'ac') return terms;
  const held = included.filter(
    ({ to }) => to === statistic || (to === 'saves' && SAVES.some((save) => save === statistic)),
  );
  const counted = terms.filter(counts);
  const taken = counted.flatMap((term): Term[] => {
    const [rival] = held.filter((one) => overlaps(one, term)).sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
    if (!rival) return [];
    const value = Math.abs(rival.value) < Math.abs(term.value) ? -rival.value : -term.value;
    return [
      {
        reason: 'included',
        value,
        ...(rival.source && { source: rival.source }),
        ...(term.type && { type: term.type }),
      },
    ];
  });
  return [...terms, ...taken, ...apartFromSpell(held, counted, 'armor'), ...apartFromSpell(held, counted, 'shield')];
}
