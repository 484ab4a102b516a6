import { castingClasses, type Happening, learningOf, type Sheet } from '../../engine/index.ts';
import type { Wording } from '../../text/index.ts';
import { commas, present } from '../../text/intl.ts';
import { wordsIn } from '../shell/words.ts';
import { choicesText } from './figures/sheet-rows.ts';
import { classLine } from './sheets.ts';

/** What a step would take away, in a line each, to be said before it is played. */

/** "Haste, Magic Missile ×2" */
export function spellsText(ids: readonly string[], w: Wording): string {
  const counted = [...new Set(ids)].map((id) => {
    const count = ids.filter((other) => other === id).length;
    return count > 1 ? `${w.name.spell(id)} ×${count}` : w.name.spell(id);
  });
  return commas(...counted);
}

/** Prepared copies go by name, and with their caster's unless that is `known`. */
export function happeningLines(happenings: readonly Happening[], w: Wording, known?: string): string[] {
  const t = wordsIn(w.lang).characters;
  const copies = happenings.filter((one) => one.kind === 'unprepared');
  const prepared = [...new Set(copies.map(({ who }) => who))].map((who) => {
    const ids = copies.flatMap((copy) => (copy.who === who ? copy.spell : []));
    return w.labelled(who === known ? t.preparedSpells : t.preparedBy(w.name.creature(who)), spellsText(ids, w));
  });
  return [...prepared, ...happenings.filter(({ kind }) => kind !== 'unprepared').map(w.happening)];
}

/** What was chosen in each casting class that the new sheet lacks. */
export function lostClasses(before: Sheet, after: Sheet, w: Wording): string[] {
  const t = wordsIn(w.lang).book;
  return castingClasses(before)
    .filter(({ id }) => !after.classes?.some((entry) => entry.class === id))
    .flatMap((caster) => {
      const { spells = [], extraSpells = [] } = caster.entry;
      const count = spells.length + extraSpells.length;
      const held = present([count > 0 && t.holding(t.titles[learningOf(caster).kind], count), choicesText(caster, w)]);
      return held.length > 0 ? w.labelled(classLine(caster.entry, w), held.join(' · ')) : [];
    });
}
